openapi: 3.1.0
info:
  title: oddword
  version: 1.2.0
  summary: Solves the word game whose only answers are "even" and "odd".
  description: |
    A secret word has a known length. Each guess of that length gets one answer: whether an
    **even** or an **odd** number of its letters are in the right place. Any string over the game's
    alphabet, A to Z unless it has another, may be the secret. Those that would have drawn exactly
    these answers are the **matches**.

    - Send one JSON object in UTF-8. The Content-Type is not read, and a byte order mark is allowed.
    - `null` in an optional field means its default. A key that the route lacks, or that comes twice,
      gets a 422.
    - Counts are written out in full and reach 26^12. That is past 2^53, so a parser that reads
      numbers as doubles, as JavaScript's does, will round them.
    - The service keeps no state, and answers the same request in the same way every time.
    - Errors are RFC 9457 problem details. An unknown path gets 404 `not_found`, and a wrong method
      405 `method_not_allowed` with an `Allow` header. A request too broken for libmicrohttpd to
      hand over gets that library's HTML instead.
    - Every JSON reply is one line, and ends in a newline.
    - HEAD works wherever GET does, and OPTIONS answers CORS preflights.
    - Each POST route also works with no server: `oddword matches < requests.jsonl` writes the same
      replies, one a line and in order.

    A request example and the reply example of the same name belong together. `x-may-differ` lists
    the members of a reply for which another value would be just as right.
servers:
  - url: .
    description: Wherever this file is served from.
security: []
tags:
  - name: game
    description: The parity word game.
  - name: setting
    description: Word lists, and the secrets and riddles that are drawn from them.
  - name: puzzles
    description: Seven problems from Google Code Jam.
  - name: service
    description: Health, metrics and embedded files.

paths:
  /solve:
    post:
      tags: [game]
      operationId: solve
      summary: List every match of a small game
      description: |
        The original contest problem with its limits enforced: 1 to 18 guesses, 1 to 9 upper-case
        letters from A to Z, and at most 100 matches. `/matches` takes everything that is too large
        for it.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SmallGame" }
            examples:
              one_match:
                summary: Six guesses that leave one word
                value: { even: [DAY, MAY, BUY], odd: [SAY, DUE, TEN] }
              no_match:
                summary: Answers that contradict each other
                value: { odd: [AB, BC, CA] }
              too_many_matches:
                summary: Too little is known
                value: { odd: [FOX] }
              no_guesses:
                summary: Nothing is known
                value: { even: [], odd: [] }
              too_many_guesses:
                summary: Nineteen guesses
                value:
                  even: [A, B, C, D, E, F, G, H, I, J, K, L, M, "N", O, P, Q, R, S]
              word_too_long:
                summary: Ten letters
                value: { even: [STRAWBERRY] }
              invalid_word:
                summary: A digit in a guess
                value: { even: [FOX, B0X] }
              unknown_key:
                summary: A misspelt key
                value: { evens: [FOX] }
      responses:
        "200":
          description: Every match, in alphabetical order. There may be none.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Solution" }
              examples:
                one_match:
                  value: { count: 1, words: [SEE] }
                no_match:
                  value: { count: 0, words: [] }
        "422":
          description: The JSON is well formed, but breaks a rule.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                too_many_matches:
                  value:
                    type: /openapi.yaml#too_many_matches
                    status: 422
                    title: Too many matches
                    code: too_many_matches
                    detail: >-
                      There are 1876 matches. This route lists at most 100. POST /matches takes
                      this request as it is.
                    count: 1876
                no_guesses:
                  value:
                    type: /openapi.yaml#no_guesses
                    status: 422
                    title: No guesses
                    code: no_guesses
                    detail: >-
                      There are no guesses. Put at least one word in "even" or "odd".
                too_many_guesses:
                  value:
                    type: /openapi.yaml#too_many_guesses
                    status: 422
                    title: Too many guesses
                    code: too_many_guesses
                    detail: >-
                      There are 19 guesses. This route takes at most 18. POST /matches takes this
                      request as it is.
                word_too_long:
                  value:
                    type: /openapi.yaml#word_too_long
                    status: 422
                    title: Word too long
                    code: word_too_long
                    detail: >-
                      "STRAWBERRY" has 10 letters. This route takes at most 9. POST /matches takes
                      this request as it is.
                    pointer: /even/0
                invalid_word:
                  value:
                    type: /openapi.yaml#invalid_word
                    status: 422
                    title: Invalid word
                    code: invalid_word
                    detail: >-
                      Character 2 of "B0X" is not an upper-case letter from A to Z. Use only
                      those.
                    pointer: /even/1
                unknown_key:
                  value:
                    type: /openapi.yaml#invalid_field
                    status: 422
                    title: Invalid field
                    code: invalid_field
                    detail: >-
                      There is no field "evens" here. The fields are: even, odd.
                    pointer: /evens
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
        "504": { $ref: "#/components/responses/TimedOut" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /matches:
    post:
      tags: [game]
      operationId: findMatches
      summary: Count the matches and list a page of them
      description: |
        The count is exact at any size. For the following page, send the same game with `after` set
        to this reply's `next`.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PageRequest" }
            examples:
              first_page:
                summary: Real words with a known letter
                value: { even: [crane], odd: [moist], pattern: "s...[^s]", dictionary: true, limit: 3 }
              later_page:
                summary: The page after a given word
                value: { odd: [FOX], after: FOW, limit: 2 }
              count_only:
                summary: A count past 2^53
                value: { length: 12, limit: 0 }
              letters:
                summary: What each position can still be, in a named list
                value: { pattern: "[bc]a[rt]", odd: [bat], dictionary: common, letters: true }
              ruled_out:
                summary: It is not CIDER
                value: { pattern: c.der, dictionary: true, exclude: [cider] }
              one_mistake:
                summary: One answer may be wrong
                value: { odd: [cider, coder], pattern: c.der, dictionary: true, mistakes: 1 }
              digits:
                summary: A code of two digits
                value: { alphabet: "0123456789", odd: ["12", "34"], even: ["32"] }
              accents:
                summary: An accent that the alphabet lacks
                value: { pattern: café, dictionary: english }
              length_mismatch:
                summary: Guesses of two lengths
                value: { even: [FOX], odd: [WOLF] }
              unknown_list:
                summary: A list that is not loaded
                value: { length: 5, dictionary: latin }
              mistakes_without_list:
                summary: Mistakes, but no dictionary
                value: { length: 5, mistakes: 1 }
      responses:
        "200":
          description: The total, and one page in alphabetical order.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Page" }
              examples:
                first_page:
                  value: { count: 94, words: [SABOT, SAITH, SALSA], next: SALSA }
                later_page:
                  value: { count: 1876, words: [FOX, FPA], next: FPA }
                count_only:
                  value: { count: 95428956661682176, words: [], next: null }
                letters:
                  value: { count: 2, words: [BAT, CAR], next: null, letters: [BC, A, RT] }
                ruled_out:
                  value: { count: 2, words: [CEDER, CODER], next: null }
                one_mistake:
                  value:
                    count: 2
                    words: [CIDER, CODER]
                    next: null
                    wrong: [[/odd/1], [/odd/0]]
                digits:
                  value: { count: 2, words: ["14", "32"], next: null }
                accents:
                  value: { count: 1, words: [CAFE], next: null }
        "422":
          description: The JSON is well formed, but breaks a rule.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                length_mismatch:
                  value:
                    type: /openapi.yaml#length_mismatch
                    status: 422
                    title: Length mismatch
                    code: length_mismatch
                    detail: >-
                      /odd/0 gives a length of 4, but the rest of the game gives 3. Use one length
                      throughout. /even/0 is read as FOX. /odd/0 is read as WOLF.
                    pointer: /odd/0
                unknown_list:
                  value:
                    type: /openapi.yaml#invalid_field
                    status: 422
                    title: Invalid field
                    code: invalid_field
                    detail: >-
                      There is no word list "latin". The lists are: english, common, secrets.
                    pointer: /dictionary
                mistakes_without_list:
                  value:
                    type: /openapi.yaml#invalid_field
                    status: 422
                    title: Invalid field
                    code: invalid_field
                    detail: >-
                      Mistakes can be allowed only in a game with a dictionary. Choose one, or send
                      the game to /explain to find a wrong answer.
                    pointer: /mistakes
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
        "504": { $ref: "#/components/responses/TimedOut" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /hint:
    post:
      tags: [game]
      operationId: findHint
      summary: Suggest the next guess
      description: |
        Searches for the guess whose two answers leave the most nearly equal numbers of matches or,
        with `to_win`, the one that should name the secret soonest. The search is a heuristic; the
        two figures are exact. Without `guess_from`, the guess need not be a real word. Offensive
        English words and those of `--screen` are not suggested.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/HintRequest" }
            examples:
              split:
                summary: Four matches remain
                value: { pattern: "[BC]A[RT]" }
              real_word:
                summary: The guess must be an everyday word
                value:
                  even: [ceder]
                  odd: [crane]
                  pattern: c.der
                  dictionary: true
                  guess_from: common
              one_mistake:
                summary: Either match outlives one wrong answer
                value: { pattern: "c[io]der", dictionary: true, mistakes: 1 }
              colours:
                summary: Three pegs in four colours
                value: { alphabet: RGBY, length: 3, even: [RRR], odd: [GGG] }
              settled:
                summary: One match remains
                value: { pattern: FOX }
              to_win:
                summary: It is not CAT, so HAT is the move
                value: { pattern: "[ch]at", exclude: [cat], to_win: true }
              no_length:
                summary: Nothing gives the length
                value: { dictionary: true }
      responses:
        "200":
          description: A guess and its split, or nulls when no guess tells the matches apart.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Hint" }
              examples:
                split:
                  x-may-differ: [guess]
                  value: { count: 4, guess: CAR, if_even: 2, if_odd: 2 }
                real_word:
                  x-may-differ: [guess]
                  value: { count: 2, guess: AIDED, if_even: 1, if_odd: 1 }
                one_mistake:
                  x-may-differ: [guess]
                  value: { count: 2, guess: AIDED, if_even: 2, if_odd: 2 }
                colours:
                  x-may-differ: [guess, if_even, if_odd]
                  value: { count: 16, guess: YYG, if_even: 8, if_odd: 8 }
                settled:
                  value: { count: 1, guess: null, if_even: null, if_odd: null }
                to_win:
                  value: { count: 1, guess: HAT, if_even: 0, if_odd: 0 }
        "422":
          description: The JSON is well formed, but breaks a rule.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                no_length:
                  value:
                    type: /openapi.yaml#invalid_field
                    status: 422
                    title: Invalid field
                    code: invalid_field
                    detail: >-
                      The secret's length is unknown. Send a length, a pattern or a guess.
                    pointer: /length
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
        "504": { $ref: "#/components/responses/TimedOut" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /explain:
    post:
      tags: [game]
      operationId: explain
      summary: Say why nothing matches
      description: |
        Finds guesses whose answers cannot all be true, and each single answer that may have been
        misreported. The pattern, the dictionary and `exclude` are taken as given.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ExplainRequest" }
            examples:
              contradiction:
                summary: Three answers that cannot all hold
                value: { odd: [AB, BC, CA] }
              flips_only:
                summary: Real words, without the slow part
                value:
                  { even: [cider], pattern: "c[io]der", dictionary: true, exclude: [coder], conflict: false }
              tried_word:
                summary: Which answers a word contradicts
                value: { even: [AT], odd: [AN, OH], word: an }
              consistent:
                summary: Nothing is wrong
                value: { odd: ["101"], length: 3, alphabet: "01" }
              bad_pattern:
                summary: A range in a set
                value: { pattern: "[A-E].." }
      responses:
        "200":
          description: The explanation. Both lists are empty when the game has a match.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Explanation" }
              examples:
                contradiction:
                  value:
                    count: 0
                    conflict: [/odd/0, /odd/1, /odd/2]
                    flips:
                      - { pointer: /odd/0, count: 2, word: BA }
                      - { pointer: /odd/1, count: 2, word: AA }
                      - { pointer: /odd/2, count: 2, word: AC }
                flips_only:
                  value:
                    count: 0
                    conflict: []
                    flips: [{ pointer: /even/0, count: 1, word: CIDER }]
                tried_word:
                  value: { count: 1, conflict: [], flips: [], contradicts: [/even/0, /odd/0, /odd/1] }
                consistent:
                  value: { count: 4, conflict: [], flips: [] }
        "422":
          description: The JSON is well formed, but breaks a rule.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                bad_pattern:
                  value:
                    type: /openapi.yaml#invalid_field
                    status: 422
                    title: Invalid field
                    code: invalid_field
                    detail: >-
                      Character 3 of the pattern "[A-E].." is "-". It must be a letter or ] (a set
                      lists its letters, with no ranges or commas). The alphabet is
                      ABCDEFGHIJKLMNOPQRSTUVWXYZ.
                    pointer: /pattern
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
        "504": { $ref: "#/components/responses/TimedOut" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /steps:
    post:
      tags: [game]
      operationId: showSteps
      summary: Solve a game as a person would, step by step
      description: |
        Reasons about all strings by four rules, until one word is left, a contradiction is found or
        no rule applies. A letter is *open* at a position until the pattern or a step rules it out.
        No step rules out a letter that some match has.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/StepsRequest" }
            examples:
              one_step:
                summary: Two guesses that differ in one letter
                value: { even: [DAY], odd: [SAY], length: 3, pattern: "[DMS][AE]Y" }
              supposing:
                summary: A game that needs a supposition
                value: { even: [ACB, BAB, CBB], alphabet: ABC }
              with_dictionary:
                summary: A dictionary
                value: { odd: [SAY], dictionary: true }
      responses:
        "200":
          description: The steps, and where they end.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Reasoning" }
              examples:
                one_step:
                  value:
                    difficulty: null
                    letters: [DS, AE, "Y"]
                    steps:
                      - rule: pair
                        guesses: [/even/0, /odd/0]
                        letters: [DS, AE, "Y"]
                        text: >-
                          DAY is even and SAY is odd, and they differ only in the first letter. Only
                          that letter can have changed the answer, so one of them has it right. So
                          the first letter is D or S.
                supposing:
                  value:
                    difficulty: null
                    letters: [ABC, ABC, AC]
                    steps:
                      - rule: suppose
                        guesses: [/even/0, /even/1, /even/2]
                        letters: [ABC, ABC, AC]
                        text: >-
                          Suppose that the third letter is B. Then ACB, BAB and CBB lead to a
                          contradiction in one step. So the third letter is not B, which leaves A
                          or C.
                        suppose: { position: 2, letters: B }
                        steps:
                          - rule: count
                            guesses: [/even/0, /even/1, /even/2]
                            letters: ["", "", ""]
                            text: >-
                              ACB, BAB and CBB are even, but each has one letter known to be right.
                              Each of these three guesses needs at least one more right letter. A
                              position helps only the guesses that have its letter. At best, the
                              first letter helps one of them (as A, B or C) and the second one (as
                              A, B or C); no other position can help. That is two in all, but three
                              are needed. That is a contradiction.
        "422":
          description: The JSON is well formed, but breaks a rule.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                with_dictionary:
                  value:
                    type: /openapi.yaml#invalid_field
                    status: 422
                    title: Invalid field
                    code: invalid_field
                    detail: >-
                      There is no field "dictionary" here. The fields are: even, odd, length,
                      pattern, alphabet.
                    pointer: /dictionary
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
        "504": { $ref: "#/components/responses/TimedOut" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /answer:
    post:
      tags: [setting]
      operationId: answer
      summary: Answer a player's guess
      description: |
        The host's whole move: it spells both words, counts the letters in place, and says whether
        the guess wins and whether it is a word. No refusal quotes the secret, so the `detail` of
        one whose `pointer` is `/guess` can be shown to the player as it is.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/AnswerRequest" }
            examples:
              going_on:
                summary: Two letters are in place
                value: { secret: shift, guess: moist, dictionary: true }
              won:
                summary: A win, carelessly typed
                value: { secret: CAFE, guess: " Café ", alphabet: ABCDEF }
              short_guess:
                summary: A guess of the wrong length
                value: { secret: shift, guess: cat }
      responses:
        "200":
          description: The verdict.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Verdict" }
              examples:
                going_on:
                  value: { guess: MOIST, answer: even, won: false, is_word: true }
                won:
                  value: { guess: CAFE, answer: even, won: true, is_word: null }
        "422":
          description: The JSON is well formed, but breaks a rule.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                short_guess:
                  value:
                    type: /openapi.yaml#length_mismatch
                    status: 422
                    title: Length mismatch
                    code: length_mismatch
                    detail: The guess has 3 letters. Guess a word of 5 letters.
                    pointer: /guess
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
        "504": { $ref: "#/components/responses/TimedOut" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /dictionaries:
    get:
      tags: [setting]
      operationId: listDictionaries
      summary: Describe the word lists
      description: |
        Three lists are built in, all from SCOWL. `english` is the large one, and is not screened
        for offensive words. `common` has everyday words only, and is screened. `secrets` has those
        of them that are fit to be the word of the day. `--dictionaries FOLDER` adds a list for each
        file, under the file's name, and may replace those three.
        `--dictionary FILE` adds one named `default`.
      responses:
        "200":
          description: Every list that a request can name.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Dictionaries" }
              examples:
                abridged:
                  summary: One entry, for a list of three words
                  x-may-differ: [dictionaries]
                  value:
                    dictionaries:
                      - name: default
                        default: true
                        alphabet: ABCDEFGHIJKLMNOPQRSTUVWXYZ
                        words: 3
                        by_length: { "3": 1, "5": 2 }
        default: { $ref: "#/components/responses/OtherProblem" }

  /secret:
    post:
      tags: [setting]
      operationId: drawSecret
      summary: Draw a secret word
      description: |
        Offensive English words are never drawn, nor are those that the operator screens, nor
        English plurals and verb forms in -S, such as CATS and SEEMS. (With `number`, an operator's
        own list keeps those.) All the list's other words of that length are equally likely. Whoever
        knows the seed can ask for the word, so give a secret a seed that cannot be guessed.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SecretRequest" }
            examples:
              everyday:
                summary: Five letters, from the everyday words
                value: { length: 5, seed: 9f2c41d7 }
              named_list:
                summary: From the large list
                value: { length: 8, seed: 9f2c41d7, dictionary: english }
              calendar:
                summary: One day of a calendar
                value: { length: 5, seed: 9f2c41d7, number: 20883, dictionary: secrets }
              no_seed:
                summary: No seed
                value: { length: 5 }
      responses:
        "200":
          description: The word.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Secret" }
              examples:
                everyday:
                  x-may-differ: [word]
                  value: { word: SHIFT }
                calendar:
                  x-may-differ: [word]
                  value: { word: PERKY }
                named_list:
                  x-may-differ: [word]
                  value: { word: BALLGIRL }
        "422":
          description: A field breaks a rule, or the list has no word of that length to draw.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                no_seed:
                  value:
                    type: /openapi.yaml#invalid_field
                    status: 422
                    title: Invalid field
                    code: invalid_field
                    detail: >-
                      /seed is missing. Send a string.
                    pointer: /seed
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
        "504": { $ref: "#/components/responses/TimedOut" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /riddle:
    post:
      tags: [setting]
      operationId: makeRiddle
      summary: Make a game that has one solution
      description: |
        The clues leave one match among all strings, so the solver needs logic and no vocabulary.
        Every clue is a word of the list, and is neither the solution nor an offensive or screened
        word. Without `difficulty`, every clue is needed, and a person may find no way in. The
        solution is drawn by the rules of `/secret`, unless the request sets it.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RiddleRequest" }
            examples:
              daily:
                summary: The riddle of one day
                value: { length: 3, seed: "2027-03-05" }
              graded:
                summary: One day of a calendar of easy riddles
                value: { length: 4, seed: club, number: 0, dictionary: secrets, difficulty: easy }
              chosen:
                summary: A solution of your own
                value: { length: 4, seed: party, secret: cake, dictionary: english }
              too_long:
                summary: Nine letters
                value: { length: 9, seed: "2027-03-05" }
      responses:
        "200":
          description: The clues and their solution.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Riddle" }
              examples:
                daily:
                  x-may-differ: [game, solution]
                  value:
                    game: { even: [PEN], odd: [FLY, GAB, MEN, ICY] }
                    solution: MAY
                graded:
                  x-may-differ: [game, solution]
                  value:
                    game: { even: [FAST, DUST], odd: [COMA, OUST, RASP, JUST, DEFT] }
                    solution: DUMP
                    difficulty: easy
                chosen:
                  x-may-differ: [game]
                  value:
                    game: { even: [RAGE, PRIG], odd: [CHIS, NAVY, SIDE, ANKH, FLEE] }
                    solution: CAKE
        "422":
          description: A field breaks a rule, or the search found no riddle in the list.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                too_long:
                  value:
                    type: /openapi.yaml#invalid_field
                    status: 422
                    title: Invalid field
                    code: invalid_field
                    detail: >-
                      /length must be a whole number from 3 to 8, not 9.
                    pointer: /length
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
        "504": { $ref: "#/components/responses/TimedOut" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /puzzles/freecell-statistics:
    post:
      tags: [puzzles]
      operationId: freecellStatistics
      summary: Check two win rates
      description: |
        A player finished at least one game today and any number earlier. Could today's percentage of
        wins and the all-time percentage both be exact, with no rounding?
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/FreecellStatistics" }
            examples:
              possible:
                summary: Three wins in four games
                value: { max_games_today: 6, percent_today: 75, percent_overall: 40 }
              out_of_range:
                summary: A rate above 100
                value: { max_games_today: 6, percent_today: 101, percent_overall: 40 }
      responses:
        "200":
          description: Whether some history gives both rates.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/FreecellStatisticsAnswer" }
              examples:
                possible:
                  value: { possible: true }
        "422":
          description: The JSON is well formed, but breaks a rule.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                out_of_range:
                  value:
                    type: /openapi.yaml#invalid_field
                    status: 422
                    title: Invalid field
                    code: invalid_field
                    detail: >-
                      /percent_today must be a whole number from 0 to 100, not 101.
                    pointer: /percent_today
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
        "504": { $ref: "#/components/responses/TimedOut" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /puzzles/killer-word:
    post:
      tags: [puzzles]
      operationId: killerWord
      summary: Choose the hardest hangman word
      description: |
        Given the words and how long the secret is, a player tries letters in a fixed order, passing
        over any that no word still possible contains. For each order, finds the word that costs the
        most misses; the first in the list wins a tie.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/KillerWord" }
            examples:
              alphabetical:
                summary: A guesser who starts from A
                value: { words: [cat, cot, cut], orders: [abcdefghijklmnopqrstuvwxyz] }
              repeated_word:
                summary: One word twice
                value: { words: [cat, CAT], orders: [abcdefghijklmnopqrstuvwxyz] }
      responses:
        "200":
          description: One result for each order.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/KillerWordAnswer" }
              examples:
                alphabetical:
                  value: { results: [{ word: cut, misses: 2 }] }
        "422":
          description: The JSON is well formed, but breaks a rule.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                repeated_word:
                  value:
                    type: /openapi.yaml#invalid_field
                    status: 422
                    title: Invalid field
                    code: invalid_field
                    detail: >-
                      "CAT" is already in the list, whatever its case. Send each word once.
                    pointer: /words/1
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
        "504": { $ref: "#/components/responses/TimedOut" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /puzzles/pseudominion:
    post:
      tags: [puzzles]
      operationId: pseudominion
      summary: Play a hand of cards for the best score
      description: |
        Play begins with one turn. Playing a card from the hand uses a turn, then grants the card's
        points, extra turns and draws from the deck. It ends when turns or cards run out.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Pseudominion" }
            examples:
              two_draws:
                summary: Draw two cards, with a turn left for one
                value:
                  hand: [{ draw: 2, score: 1, turns: 1 }]
                  deck: [{ draw: 0, score: 3, turns: 0 }, { draw: 0, score: 7, turns: 0 }]
              out_of_range:
                summary: A card that draws three
                value: { hand: [{ draw: 3, score: 1, turns: 1 }] }
      responses:
        "200":
          description: The highest score that can be reached.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PseudominionAnswer" }
              examples:
                two_draws:
                  value: { score: 8 }
        "422":
          description: The JSON is well formed, but breaks a rule.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                out_of_range:
                  value:
                    type: /openapi.yaml#invalid_field
                    status: 422
                    title: Invalid field
                    code: invalid_field
                    detail: >-
                      /hand/0/draw must be a whole number from 0 to 2, not 3.
                    pointer: /hand/0/draw
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
        "504": { $ref: "#/components/responses/TimedOut" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /puzzles/grid-escape:
    post:
      tags: [puzzles]
      operationId: gridEscape
      summary: Build a grid that a given number escape from
      description: |
        Every cell has one exit and starts with one player, who follows exits for as long as they
        lead to another cell. Chooses the exits so that exactly `escapes` players get out.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/GridEscape" }
            examples:
              possible:
                summary: Two of four get out
                value: { rows: 2, columns: 2, escapes: 2 }
              impossible:
                summary: A lone player cannot be kept in
                value: { rows: 2, columns: 2, escapes: 3 }
              too_large:
                summary: Over 100 cells
                value: { rows: 11, columns: 10, escapes: 0 }
      responses:
        "200":
          description: One grid that works, if any does.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GridEscapeAnswer" }
              examples:
                possible:
                  x-may-differ: [grid]
                  value: { possible: true, grid: [NN, EW] }
                impossible:
                  value: { possible: false, grid: null }
        "422":
          description: The JSON is well formed, but breaks a rule.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                too_large:
                  value:
                    type: /openapi.yaml#invalid_field
                    status: 422
                    title: Invalid field
                    code: invalid_field
                    detail: >-
                      The grid has 110 cells. Keep rows times columns to at most 100.
                    pointer: /columns
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
        "504": { $ref: "#/components/responses/TimedOut" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /puzzles/parcel-posts:
    post:
      tags: [puzzles]
      operationId: parcelPosts
      summary: Divide a road into the most parcels
      description: |
        Places as many posts as it can at the road's inner marks, such that each stretch between them
        goes both up and down somewhere. A post's mark belongs to the stretches on both sides.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ParcelPosts" }
            examples:
              two_hills:
                summary: A post between two hills
                value: { heights: [1, 6, 2, 9, 4] }
              no_fall:
                summary: A road that only climbs
                value: { heights: [1, 2, 3, 4, 5] }
      responses:
        "200":
          description: The number of posts, and one way to place them.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ParcelPostsAnswer" }
              examples:
                two_hills:
                  value: { posts: 1, positions: [2] }
        "422":
          description: The JSON is well formed, but breaks a rule.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                no_fall:
                  value:
                    type: /openapi.yaml#invalid_field
                    status: 422
                    title: Invalid field
                    code: invalid_field
                    detail: >-
                      The road never rises or never falls. Send heights that do both.
                    pointer: /heights
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
        "504": { $ref: "#/components/responses/TimedOut" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /puzzles/sheepwalking:
    post:
      tags: [puzzles]
      operationId: sheepwalking
      summary: Herd a sheep home
      description: |
        A sheep on a square grid steps to a random free neighbour. Before each step, two dogs block a
        cell each. Gives the expected number of steps to (0, 0) when the dogs play their best.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Sheepwalking" }
            examples:
              next_door:
                summary: One cell from home
                value: { x: 0, "y": -1 }
              out_of_range:
                summary: Too far out
                value: { x: 501, "y": 0 }
      responses:
        "200":
          description: The expectation, to within 1e-6, absolute or relative.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SheepwalkingAnswer" }
              examples:
                next_door:
                  value: { expected_moves: 3 }
        "422":
          description: The JSON is well formed, but breaks a rule.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                out_of_range:
                  value:
                    type: /openapi.yaml#invalid_field
                    status: 422
                    title: Invalid field
                    code: invalid_field
                    detail: >-
                      /x must be a whole number from -500 to 500, not 501.
                    pointer: /x
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
        "504": { $ref: "#/components/responses/TimedOut" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /puzzles/war-of-the-words:
    post:
      tags: [puzzles]
      operationId: warOfTheWords
      summary: Choose the next word against the robot
      description: |
        The 100,000 words of five letters from A to J are ranked in secret. A word beats those below
        it, except that the bottom word beats the top one. The robot answers each of your words with
        a random one that beats it, and you score, without being told, by beating that in turn. Send
        the whole game each time.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WarOfTheWords" }
            examples:
              second_turn:
                summary: After one exchange
                value: { turns: [AAAAA, HEDGE] }
              outside_alphabet:
                summary: A letter after J
                value: { turns: [AAAAA, ROBOT] }
      responses:
        "200":
          description: The word to play next.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WarOfTheWordsAnswer" }
              examples:
                second_turn:
                  x-may-differ: [word]
                  value: { word: HEDGE }
        "422":
          description: The JSON is well formed, but breaks a rule.
          content:
            application/problem+json:
              schema: { $ref: "#/components/schemas/Problem" }
              examples:
                outside_alphabet:
                  value:
                    type: /openapi.yaml#invalid_word
                    status: 422
                    title: Invalid word
                    code: invalid_word
                    detail: >-
                      "ROBOT" is not a word of this game. Send 5 letters from A to J.
                    pointer: /turns/1
        "400": { $ref: "#/components/responses/Unreadable" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
        "504": { $ref: "#/components/responses/TimedOut" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /health:
    get:
      tags: [service]
      operationId: getHealth
      summary: Check that the service is up
      description: |
        Answered at once, however much solving is under way. It is a 503 from the moment that a
        shutdown begins, also during `--lame-duck-ms`, when the other routes still work.
      responses:
        "200":
          description: The service takes work.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Health" }
              examples:
                up:
                  value: { status: ok, version: 1.2.0 }
        "503": { $ref: "#/components/responses/Busy" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /metrics:
    get:
      tags: [service]
      operationId: getMetrics
      summary: Read this replica's metrics
      description: The shipped proxy does not publish this route, and answers 404.
      responses:
        "200":
          description: Prometheus text format 0.0.4.
          content:
            text/plain:
              schema: { type: string }
        default: { $ref: "#/components/responses/OtherProblem" }

  /openapi.yaml:
    get:
      tags: [service]
      operationId: getContract
      summary: Read this document
      parameters:
        - { $ref: "#/components/parameters/IfNoneMatch" }
      responses:
        "200":
          description: The document that the running version was built with.
          headers:
            ETag: { $ref: "#/components/headers/ETag" }
          content:
            application/yaml:
              schema: { type: string }
        "304": { $ref: "#/components/responses/NotModified" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /:
    get:
      tags: [service]
      operationId: getPage
      summary: Open the web page
      parameters:
        - { $ref: "#/components/parameters/IfNoneMatch" }
      responses:
        "200":
          description: A page on which to solve and play the game.
          headers:
            ETag: { $ref: "#/components/headers/ETag" }
          content:
            text/html:
              schema: { type: string }
        "304": { $ref: "#/components/responses/NotModified" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /web/{file}:
    get:
      tags: [service]
      operationId: getPageFile
      summary: Read one of the page's files
      description: The names are the page's own affair, and may change with any version.
      parameters:
        - { name: file, in: path, required: true, schema: { type: string }, example: main.js }
        - { $ref: "#/components/parameters/IfNoneMatch" }
      responses:
        "200":
          description: A script, a style sheet or an image.
          headers:
            ETag: { $ref: "#/components/headers/ETag" }
          content:
            text/javascript:
              schema: { type: string }
            text/css:
              schema: { type: string }
            image/svg+xml:
              schema: { type: string }
        "304": { $ref: "#/components/responses/NotModified" }
        default: { $ref: "#/components/responses/OtherProblem" }

components:
  parameters:
    IfNoneMatch:
      name: If-None-Match
      in: header
      description: The `ETag` of a copy that the client already has.
      schema: { type: string }

  headers:
    ETag:
      description: Changes when the file does, and is the same on every replica.
      required: true
      schema: { type: string }
    RetryAfter:
      description: Seconds to wait before trying again.
      required: true
      schema: { type: integer }

  responses:
    NotModified:
      description: The client's copy is still right.
      headers:
        ETag: { $ref: "#/components/headers/ETag" }

    Unreadable:
      description: The body is not plain, uncompressed JSON, or the HTTP framing is ambiguous.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples:
            malformed_json:
              value:
                type: /openapi.yaml#malformed_json
                status: 400
                title: Malformed JSON
                code: malformed_json
                detail: >-
                  At line 1, column 4 (byte 3): text follows the JSON value. Send one object
                  only.
            bad_request:
              value:
                type: /openapi.yaml#bad_request
                status: 400
                title: Bad request
                code: bad_request
                detail: >-
                  The only Transfer-Encoding is "chunked", with HTTP/1.1.

    TooLarge:
      description: The body is larger than `--max-body`.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples:
            body_too_large:
              value:
                type: /openapi.yaml#body_too_large
                status: 413
                title: Body too large
                code: body_too_large
                detail: >-
                  The body is over the limit of 262144 bytes. Send less, or raise --max-body.

    Busy:
      description: This replica cannot take the work now. It is safe to send it again.
      headers:
        Retry-After: { $ref: "#/components/headers/RetryAfter" }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples:
            overloaded:
              value:
                type: /openapi.yaml#overloaded
                status: 503
                title: Overloaded
                code: overloaded
                detail: >-
                  Too many requests are waiting. Retry in a moment.
            shutting_down:
              value:
                type: /openapi.yaml#shutting_down
                status: 503
                title: Shutting down
                code: shutting_down
                detail: >-
                  This replica is shutting down. Retry, on another if there is one.

    TimedOut:
      description: The time limit passed. The same request is unlikely to do better.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples:
            timeout:
              value:
                type: /openapi.yaml#timeout
                status: 504
                title: Timeout
                code: timeout
                detail: >-
                  No answer was found within the time limit, waiting included. Ask for less
                  (known letters help most), or have the operator raise the solve timeout.

    OtherProblem:
      description: A 404, 405 or 500, or a 429 or 502 from the proxy. See `ProblemCode`.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples:
            not_found:
              value:
                type: /openapi.yaml#not_found
                status: 404
                title: Not found
                code: not_found
                detail: >-
                  There is nothing at /web/nothing.js. GET /openapi.yaml lists the routes.
            method_not_allowed:
              value:
                type: /openapi.yaml#method_not_allowed
                status: 405
                title: Method not allowed
                code: method_not_allowed
                detail: >-
                  /solve does not take GET. Use one of: POST, OPTIONS.
            internal:
              value:
                type: /openapi.yaml#internal
                status: 500
                title: Internal error
                code: internal
                detail: >-
                  The service ran out of memory. Try again later.
            rate_limited:
              value:
                type: /openapi.yaml#rate_limited
                status: 429
                title: Too many requests
                code: rate_limited
                detail: >-
                  One address may send 50 requests a second (500 for files of the page), and 100 at
                  once. Slow down, then retry.
            unavailable:
              value:
                type: /openapi.yaml#unavailable
                status: 502
                title: Unavailable
                code: unavailable
                detail: >-
                  No replica of the service answered. Retry shortly.

  # Client generators misread `allOf` and `default`, so each request lists all its fields, and a
  # field's description gives its default.
  schemas:
    Count:
      description: An exact number of matches. It can pass 2^53.
      type: integer
      format: int64
      minimum: 0
    Word:
      description: >-
        1 to 12 letters in upper case, composed (Unicode NFC). A letter that has no composed form is
        several characters.
      type: string
      pattern: '^[^a-z\s]+$'
    TypedWord:
      description: >-
        1 to 12 letters. Letter case, Unicode composition and white space around the word make no
        difference. A letter that the game's alphabet lacks is read as its plain spelling (É as E,
        ß as SS, Œ as OE) if the alphabet has that, and is refused otherwise. So `señal` is SEÑAL
        where there is an Ñ, and SENAL in A to Z. Letters are counted after this.
      type: string
      minLength: 1
    GuessPointer:
      description: A JSON Pointer to one guess of the request.
      type: string
      pattern: "^/(even|odd)/[0-9]+$"

    SmallGame:
      description: From 1 to 18 guesses in all, of one length. A guess may be repeated.
      type: object
      additionalProperties: false
      properties:
        even:
          description: The guesses that were answered "even".
          type: [array, "null"]
          maxItems: 18
          items: { type: string, pattern: "^[A-Z]{1,9}$" }
        odd:
          description: The guesses that were answered "odd".
          type: [array, "null"]
          maxItems: 18
          items: { type: string, pattern: "^[A-Z]{1,9}$" }
    Solution:
      type: object
      required: [count, words]
      properties:
        count: { type: integer, minimum: 0, maximum: 100 }
        words: { type: array, maxItems: 100, items: { type: string, pattern: "^[A-Z]{1,9}$" } }

    Guesses:
      description: >-
        The guesses that got this answer; none by default. `even` and `odd` hold at most 128
        together.
      type: [array, "null"]
      maxItems: 128
      items: { $ref: "#/components/schemas/TypedWord" }
    Length:
      description: >-
        The number of letters in the secret. A guess or `pattern` can give it instead; all that give
        it must agree.
      type: [integer, "null"]
      minimum: 1
      maximum: 12
    Pattern:
      description: >-
        What is known of each of 1 to 12 positions: a letter; `.`, `?` or `_` for any letter;
        `[ABC]` for one of these; `[^ABC]` for none of these. Letters are read as in a guess, so a ß
        that is read as SS fills two positions, and cannot stand in a set.
      type: [string, "null"]
      minLength: 1
    DictionaryChoice:
      description: >-
        The list that the secret is in: a name, exactly as `/dictionaries` gives it, or `true` for
        the one marked `default` there. With `false`, the default, any string can match. Matches are
        never screened for offensive words.
      type: [boolean, string, "null"]
    Alphabet:
      description: >-
        2 to 32 different letters or digits, in the order that words sort by; A to Z by default. A
        game with a dictionary has that list's alphabet, and any other is refused.
      type: [string, "null"]
      minLength: 2
    Exclude:
      description: >-
        Words that are not the secret, of the game's length; none by default. They are no matches:
        not in counts, pages, `letters`, splits or flips.
      type: [array, "null"]
      maxItems: 128
      items: { $ref: "#/components/schemas/TypedWord" }
    Mistakes:
      description: >-
        How many of the answers a match may contradict; 0 by default. More needs a dictionary. If no
        more answers than this were wrong, following the hints ends with the secret alone.
      type: [integer, "null"]
      minimum: 0
      maximum: 2

    PageRequest:
      type: object
      additionalProperties: false
      properties:
        even: { $ref: "#/components/schemas/Guesses" }
        odd: { $ref: "#/components/schemas/Guesses" }
        length: { $ref: "#/components/schemas/Length" }
        pattern: { $ref: "#/components/schemas/Pattern" }
        dictionary: { $ref: "#/components/schemas/DictionaryChoice" }
        alphabet: { $ref: "#/components/schemas/Alphabet" }
        exclude: { $ref: "#/components/schemas/Exclude" }
        mistakes: { $ref: "#/components/schemas/Mistakes" }
        limit:
          description: The most words to list; 100 by default. With 0, the matches are only counted.
          type: [integer, "null"]
          minimum: 0
          maximum: 1000
        after:
          description: >-
            List only the matches that sort after this word, which need not be one. It is read as a
            guess is.
          type: [string, "null"]
          minLength: 1
        letters:
          description: Whether to add `letters` to the reply; `false` by default.
          type: [boolean, "null"]
    Page:
      type: object
      required: [count, words, next]
      properties:
        count: { $ref: "#/components/schemas/Count" }
        words: { type: array, maxItems: 1000, items: { $ref: "#/components/schemas/Word" } }
        next:
          description: The `after` of the following page. Null on the last, and when `limit` is 0.
          type: [string, "null"]
          pattern: '^[^a-z\s]+$'
        letters:
          description: >-
            Only when asked for. For each position, the letters that at least one match has there,
            in the alphabet's order. Every match counts, on this page or not.
          type: array
          maxItems: 12
          items: { type: string }
        wrong:
          description: >-
            Only with `mistakes` above 0. For each of `words`, the guesses whose answers it
            contradicts.
          type: array
          items:
            type: array
            maxItems: 2
            items: { $ref: "#/components/schemas/GuessPointer" }

    HintRequest:
      type: object
      additionalProperties: false
      properties:
        even: { $ref: "#/components/schemas/Guesses" }
        odd: { $ref: "#/components/schemas/Guesses" }
        length: { $ref: "#/components/schemas/Length" }
        pattern: { $ref: "#/components/schemas/Pattern" }
        dictionary: { $ref: "#/components/schemas/DictionaryChoice" }
        alphabet: { $ref: "#/components/schemas/Alphabet" }
        exclude: { $ref: "#/components/schemas/Exclude" }
        mistakes: { $ref: "#/components/schemas/Mistakes" }
        guess_from:
          description: >-
            The list that the guess must be in: a name, or `true` for the default list. It must have
            the game's alphabet. Without `mistakes` or `to_win`, and with at most 16,384 matches, no
            unscreened word of it splits them more evenly. With `false`, the default, any string
            will do.
          type: [boolean, string, "null"]
        to_win:
          description: >-
            Whether the game ends only when the secret itself is guessed; `false` by default. The
            guesses so far are then no matches, and the hint aims at the fewest further guesses, so
            it is usually a match. A lone match is the guess, even if it is screened or `guess_from`
            lacks it. Refused with `mistakes` above 0.
          type: [boolean, "null"]
    Hint:
      type: object
      required: [count, guess, if_even, if_odd]
      properties:
        count: { $ref: "#/components/schemas/Count" }
        guess:
          description: >-
            Null when no guess splits the matches: fewer than two remain, no word of `guess_from`
            will do, or the alphabet has two letters and a guess has been answered. With `to_win`,
            a match will do even if it splits nothing.
          type: [string, "null"]
          pattern: '^[^a-z\s]+$'
        if_even:
          description: >-
            The matches that the answer "even" would leave. With `mistakes`, a match can outlive
            either answer, so this and `if_odd` can add up to more than `count`. With `to_win`,
            neither counts the guess itself; otherwise both are above 0.
          type: [integer, "null"]
          format: int64
          minimum: 0
        if_odd:
          description: The matches that the answer "odd" would leave.
          type: [integer, "null"]
          format: int64
          minimum: 0

    ExplainRequest:
      type: object
      additionalProperties: false
      properties:
        even: { $ref: "#/components/schemas/Guesses" }
        odd: { $ref: "#/components/schemas/Guesses" }
        length: { $ref: "#/components/schemas/Length" }
        pattern: { $ref: "#/components/schemas/Pattern" }
        dictionary: { $ref: "#/components/schemas/DictionaryChoice" }
        alphabet: { $ref: "#/components/schemas/Alphabet" }
        exclude: { $ref: "#/components/schemas/Exclude" }
        conflict:
          description: >-
            Whether to look for the conflict, which takes most of the time; `true` by default.
          type: [boolean, "null"]
        word:
          description: A word to check against the answers. It need not be in the dictionary.
          type: [string, "null"]
          minLength: 1
    Explanation:
      type: object
      required: [count, conflict, flips]
      properties:
        count: { $ref: "#/components/schemas/Count" }
        conflict:
          description: >-
            Guesses that no word fits all of, though some word fits once any one is dropped. Empty
            also when it was not asked for, and when the pattern, the dictionary and `exclude` leave
            no word by themselves.
          type: array
          items: { $ref: "#/components/schemas/GuessPointer" }
        flips:
          description: Each guess whose opposite answer would give matches.
          type: array
          items: { $ref: "#/components/schemas/Flip" }
        contradicts:
          description: The guesses whose answers `word` contradicts. Only when `word` was sent.
          type: array
          items: { $ref: "#/components/schemas/GuessPointer" }
    Flip:
      description: Reversing this guess's answer gives `count` matches, the first being `word`.
      type: object
      required: [pointer, count, word]
      properties:
        pointer: { $ref: "#/components/schemas/GuessPointer" }
        count: { $ref: "#/components/schemas/Count" }
        word: { $ref: "#/components/schemas/Word" }

    StepsRequest:
      description: "`even` and `odd` hold at most 32 guesses together."
      type: object
      additionalProperties: false
      properties:
        even: { $ref: "#/components/schemas/FewGuesses" }
        odd: { $ref: "#/components/schemas/FewGuesses" }
        length: { $ref: "#/components/schemas/Length" }
        pattern: { $ref: "#/components/schemas/Pattern" }
        alphabet: { $ref: "#/components/schemas/Alphabet" }
    FewGuesses:
      description: The guesses that got this answer; none by default.
      type: [array, "null"]
      maxItems: 32
      items: { $ref: "#/components/schemas/TypedWord" }
    OpenLetters:
      description: >-
        For each position, the letters still open, in the alphabet's order. After a contradiction,
        every one is empty.
      type: array
      maxItems: 12
      items: { type: string }
    Reasoning:
      type: object
      required: [difficulty, letters, steps]
      properties:
        difficulty:
          description: >-
            `easy` when `single` and `pair` reach one word or a contradiction, `medium` when that
            needs `count`, and `hard` when it needs `suppose`. Null when the steps stop short.
          type: [string, "null"]
          enum: [easy, medium, hard, null]
        letters: { $ref: "#/components/schemas/OpenLetters" }
        steps: { type: array, items: { $ref: "#/components/schemas/Step" } }
    Step:
      description: It rules out at least one letter. No step follows a contradiction.
      type: object
      required: [rule, guesses, letters, text]
      properties:
        rule:
          description: >-
            `single`: one guess decides its one unsettled position. `pair`: two guesses do so
            together. `count`: the guesses that need another right letter must all get one.
            `suppose`: some letters lead to a contradiction. A rule is used only when no earlier one
            applies, except among a supposition's own steps.
          type: string
          enum: [single, pair, count, suppose]
        guesses: { type: array, items: { $ref: "#/components/schemas/GuessPointer" } }
        letters: { $ref: "#/components/schemas/OpenLetters" }
        text:
          description: The step in plain English, for a beginner. Its wording may change.
          type: string
        suppose:
          description: >-
            Only for `suppose`: one letter, or all the open ones that no guess has at that position.
          type: object
          required: [position, letters]
          properties:
            position: { description: Counted from 0., type: integer, minimum: 0, maximum: 11 }
            letters: { type: string, minLength: 1 }
        steps:
          description: Only for `suppose`. They lead from the supposition to a contradiction.
          type: array
          maxItems: 4
          items: { $ref: "#/components/schemas/SupposedStep" }
    SupposedStep:
      description: A step under a supposition, with the same members as any other.
      type: object
      required: [rule, guesses, letters, text]
      properties:
        rule: { type: string, enum: [single, pair, count] }
        guesses: { type: array, items: { $ref: "#/components/schemas/GuessPointer" } }
        letters: { $ref: "#/components/schemas/OpenLetters" }
        text: { type: string }

    AnswerRequest:
      type: object
      additionalProperties: false
      required: [secret, guess]
      properties:
        secret: { $ref: "#/components/schemas/TypedWord" }
        guess: { $ref: "#/components/schemas/TypedWord" }
        dictionary:
          description: >-
            The list that gives the alphabet and decides `is_word`: a name, or `true` for the default
            list. The secret need not be in it.
          type: [boolean, string, "null"]
        alphabet: { $ref: "#/components/schemas/Alphabet" }
    Verdict:
      type: object
      required: [guess, answer, won, is_word]
      properties:
        guess: { $ref: "#/components/schemas/Word" }
        answer:
          description: Whether an even or an odd number of letters are in place. Zero is even.
          type: string
          enum: [even, odd]
        won:
          description: Whether the guess is the secret.
          type: boolean
        is_word:
          description: Whether the dictionary has the guess. Null without one.
          type: [boolean, "null"]

    Dictionaries:
      type: object
      required: [dictionaries]
      properties:
        dictionaries: { type: array, items: { $ref: "#/components/schemas/Dictionary" } }
    Dictionary:
      type: object
      required: [name, default, alphabet, words, by_length]
      properties:
        name: { type: string }
        default:
          description: Whether this is the list that `true` stands for.
          type: boolean
        alphabet:
          description: Its letters, in the order that words sort by.
          type: string
          minLength: 2
        words: { type: integer, minimum: 1 }
        by_length:
          description: The number of words of each length that has any.
          type: object
          additionalProperties: { type: integer, minimum: 1 }

    Seed:
      description: >-
        Any text of at most 64 bytes in UTF-8, such as a date. With the same lists and version, the
        same request gets the same reply from every replica.
      type: string
      maxLength: 64
    SourceList:
      description: >-
        The list to draw from: a name from `/dictionaries`, or `true` for the one marked `default`
        there. When left out, it is `common`. `false` is refused.
      type: [boolean, string, "null"]
    Number:
      description: >-
        The seed deals the list's words of that length in an order, and this is a place in it, such
        as a day's number. No word comes twice until all have come; then the order starts again.
        `/secret` and `/riddle` deal differently.
      type: [integer, "null"]
      minimum: 0
      maximum: 1000000000
    SecretRequest:
      type: object
      additionalProperties: false
      required: [length, seed]
      properties:
        length: { type: integer, minimum: 1, maximum: 12 }
        seed: { $ref: "#/components/schemas/Seed" }
        dictionary: { $ref: "#/components/schemas/SourceList" }
        number: { $ref: "#/components/schemas/Number" }
    Secret:
      type: object
      required: [word]
      properties:
        word: { $ref: "#/components/schemas/Word" }
    RiddleRequest:
      type: object
      additionalProperties: false
      required: [length, seed]
      properties:
        length: { type: integer, minimum: 3, maximum: 8 }
        seed: { $ref: "#/components/schemas/Seed" }
        dictionary: { $ref: "#/components/schemas/SourceList" }
        number: { $ref: "#/components/schemas/Number" }
        difficulty:
          description: >-
            `/steps` solves the riddle with at most four suppositions. It is never harder than this,
            and easier only when the search finds none of this grade. Some clues may be there only
            to make it easier. It does not change the word of a `number`.
          type: [string, "null"]
          enum: [easy, medium, hard, null]
        secret:
          description: >-
            The solution, in place of a drawn one. It is read as a guess is, and has `length`
            letters. It need not be in the list, but an offensive or screened word is refused, and
            so is a `number` beside it.
          type: [string, "null"]
          minLength: 1
    Riddle:
      type: object
      required: [game, solution]
      properties:
        game: { $ref: "#/components/schemas/Clues" }
        solution: { $ref: "#/components/schemas/Word" }
        difficulty:
          description: Only when one was asked for. It is what `/steps` says of `game`.
          type: string
          enum: [easy, medium, hard]
    Clues:
      description: At most 18 in all. This can be sent as it is to `/matches` or `/steps`.
      type: object
      required: [even, odd]
      properties:
        even: { type: array, maxItems: 18, items: { $ref: "#/components/schemas/Word" } }
        odd: { type: array, maxItems: 18, items: { $ref: "#/components/schemas/Word" } }
        alphabet:
          description: The list's, only when A to Z would not give the same solution.
          type: string

    FreecellStatistics:
      type: object
      additionalProperties: false
      required: [max_games_today, percent_today, percent_overall]
      properties:
        max_games_today: { type: integer, format: int64, minimum: 1, maximum: 1000000000000000 }
        percent_today: { type: integer, minimum: 0, maximum: 100 }
        percent_overall: { type: integer, minimum: 0, maximum: 100 }
    FreecellStatisticsAnswer:
      type: object
      required: [possible]
      properties:
        possible: { type: boolean }

    KillerWord:
      type: object
      additionalProperties: false
      required: [words, orders]
      properties:
        words:
          description: All different, whatever their case.
          type: array
          minItems: 1
          maxItems: 10000
          items: { type: string, pattern: '^\s*[A-Za-z]{1,10}\s*$' }
        orders:
          description: Each holds every letter of the alphabet once.
          type: array
          minItems: 1
          maxItems: 100
          items: { type: string, pattern: '^\s*[A-Za-z]{26}\s*$' }
    KillerWordAnswer:
      type: object
      required: [results]
      properties:
        results:
          type: array
          items:
            type: object
            required: [word, misses]
            properties:
              word: { type: string, description: In the letter case that it was sent in. }
              misses: { type: integer, minimum: 0, maximum: 25 }

    Card:
      type: object
      additionalProperties: false
      required: [draw, score, turns]
      properties:
        draw: { type: integer, minimum: 0, maximum: 2 }
        score: { type: integer, minimum: 0, maximum: 50 }
        turns: { type: integer, minimum: 0, maximum: 50 }
    Pseudominion:
      description: At most 80 cards in all.
      type: object
      additionalProperties: false
      required: [hand]
      properties:
        hand:
          type: array
          minItems: 1
          maxItems: 80
          items: { $ref: "#/components/schemas/Card" }
        deck:
          description: From the top down; empty by default.
          type: [array, "null"]
          maxItems: 79
          items: { $ref: "#/components/schemas/Card" }
    PseudominionAnswer:
      type: object
      required: [score]
      properties:
        score: { type: integer, minimum: 0 }

    GridEscape:
      description: At most 100 cells, and no more escapes than cells.
      type: object
      additionalProperties: false
      required: [rows, columns, escapes]
      properties:
        rows: { type: integer, minimum: 1, maximum: 100 }
        columns: { type: integer, minimum: 1, maximum: 100 }
        escapes: { type: integer, minimum: 0, maximum: 100 }
    GridEscapeAnswer:
      type: object
      required: [possible, grid]
      properties:
        possible: { type: boolean }
        grid:
          description: The exits as compass points, one string a row, from north to south.
          type: [array, "null"]
          items: { type: string, pattern: "^[NSEW]+$" }

    ParcelPosts:
      type: object
      additionalProperties: false
      required: [heights]
      properties:
        heights:
          description: The height at each mark. The road must rise somewhere and fall somewhere.
          type: array
          minItems: 5
          maxItems: 1001
          items: { type: integer, minimum: 0, maximum: 1000 }
    ParcelPostsAnswer:
      type: object
      required: [posts, positions]
      properties:
        posts: { type: integer, minimum: 0 }
        positions:
          description: Indexes into `heights`, from 0.
          type: array
          items: { type: integer, minimum: 1 }

    Sheepwalking:
      type: object
      additionalProperties: false
      required: [x, "y"]
      properties:
        x: { type: integer, minimum: -500, maximum: 500 }
        "y": { type: integer, minimum: -500, maximum: 500 }
    SheepwalkingAnswer:
      type: object
      required: [expected_moves]
      properties:
        expected_moves: { type: number, minimum: 0 }

    WarOfTheWords:
      type: object
      additionalProperties: false
      required: [turns]
      properties:
        turns:
          description: Your words and the robot's in turn, yours first and the robot's last.
          type: array
          maxItems: 200
          items: { type: string, pattern: '^\s*[A-Ja-j]{5}\s*$' }
    WarOfTheWordsAnswer:
      type: object
      required: [word]
      properties:
        word: { type: string, pattern: "^[A-J]{5}$" }

    Health:
      type: object
      required: [status, version]
      properties:
        status: { type: string, const: ok }
        version: { type: string }

    Problem:
      type: object
      required: [type, status, title, code, detail]
      properties:
        type:
          description: This document's path, with `code` as the fragment.
          type: string
          pattern: '^/openapi\.yaml#[a-z_]+$'
        status: { type: integer, description: The HTTP status. }
        title: { type: string }
        code: { $ref: "#/components/schemas/ProblemCode" }
        detail:
          description: The cause and the remedy, for people. Its wording may change.
          type: string
        pointer:
          description: A JSON Pointer into the request, when one field is at fault.
          type: string
        count:
          description: With `too_many_matches`, how many there are.
          type: integer
          format: int64
          minimum: 101
    ProblemCode:
      description: |
        What went wrong, for programs. These names do not change.

        | Code | Status | Meaning |
        |---|---|---|
        | `malformed_json` | 400 | The body is not one JSON value. `detail` gives the position. |
        | `bad_request` | 400 | The HTTP framing is ambiguous, or the client half closed its connection. |
        | `not_found` | 404 | No route or file has this path. |
        | `method_not_allowed` | 405 | The route takes other methods, which `Allow` lists. |
        | `body_too_large` | 413 | The body is over the size limit. |
        | `invalid_field` | 422 | A field is missing, unknown, repeated, mistyped or out of range. |
        | `invalid_word` | 422 | A word is empty, or has a character that is not allowed. |
        | `word_too_long` | 422 | A word or a pattern is longer than the route takes. |
        | `length_mismatch` | 422 | Two fields disagree on the secret's length. |
        | `no_guesses` | 422 | `/solve` was sent no guess. |
        | `too_many_guesses` | 422 | There are more guesses than the route takes. |
        | `too_many_matches` | 422 | `/solve` found over 100 matches. `count` has their number. |
        | `internal` | 500 | The service failed, most likely for lack of memory. |
        | `overloaded` | 503 | The queue is full. Retry after `Retry-After` seconds. |
        | `shutting_down` | 503 | This replica is stopping. Retry on another. |
        | `timeout` | 504 | Waiting and solving together passed the time limit. |
        | `rate_limited` | 429 | Proxy only. This client is sending too fast. |
        | `unavailable` | 502 | Proxy only. No replica answered. |
      type: string
      enum:
        - malformed_json
        - bad_request
        - not_found
        - method_not_allowed
        - body_too_large
        - invalid_field
        - invalid_word
        - word_too_long
        - length_mismatch
        - no_guesses
        - too_many_guesses
        - too_many_matches
        - internal
        - overloaded
        - shutting_down
        - timeout
        - rate_limited
        - unavailable
