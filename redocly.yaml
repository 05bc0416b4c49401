# No `apis` here: openapi-typescript reads this file too, and would then ignore its arguments.
extends:
  - recommended-strict
rules:
  # The document names no licence of its own.
  info-license: off
  # The GET routes take no input, so their errors all come under `default`.
  operation-4xx-response: off
  # Some requests are examples of what is refused. tests/contract checks every example instead.
  no-invalid-media-type-examples: off
