"""The compose file as docker-compose reads it, and the manifest as a real API server takes it."""
import json
import re
import secrets
import subprocess
import unittest

import yaml

from shipped import WORK, Case
from support.cases import ROOT, output_of, wait_until

TOOLS = WORK / "tools/bin"


class ManifestCase(Case):
    def assert_room_for_workers(self, cpus, memory):
        """The worst case of docs/operations.md, with the default settings."""
        amount, unit = re.fullmatch(r"(\d+)([MG])i?", memory).groups()
        megabytes = int(amount) * {"M": 1, "G": 1024}[unit]
        self.assertGreater(megabytes, 100 + 400 * float(cpus))


class Compose(ManifestCase):
    def setUp(self):
        self.services = yaml.safe_load(output_of("docker-compose", "config", cwd=ROOT))["services"]

    def test_only_nginx_is_published_on_the_port_that_it_listens_on(self):
        self.assertEqual([name for name, one in self.services.items() if "ports" in one], ["nginx"])
        (port,) = self.services["nginx"]["ports"]
        self.assertIn(f"listen {port['target']};", (ROOT / "deploy/nginx/site.conf").read_text())

    def test_nginx_starts_from_the_folder_that_is_mounted(self):
        nginx = self.services["nginx"]
        self.assertEqual(nginx["volumes"], [f"{ROOT}/deploy:/deploy:ro"])
        self.assertEqual(nginx["entrypoint"], ["sh", "/deploy/nginx/start", nginx["tmpfs"][0].split(":")[0]])

    def test_every_service_is_confined(self):
        for service in self.services.values():
            self.assertEqual((service["cap_drop"], service["read_only"]), (["ALL"], True))
            self.assertEqual(set(service["deploy"]["resources"]["limits"]), {"cpus", "memory"})

    def test_the_commented_lines_mount_the_folder_that_they_name(self):
        text = re.sub(r"# (volumes|environment):", r"\1:", (ROOT / "docker-compose.yml").read_text())
        config = output_of("docker-compose", "--file", "-", "config", input=text, cwd=ROOT)
        service = yaml.safe_load(config)["services"]["oddword"]
        folder = service["environment"]["ODDWORD_DICTIONARIES"]
        self.assertEqual(service["volumes"], [f"{ROOT}/lists:{folder}:ro"])

    def test_two_replicas_have_room(self):
        deploy = self.services["oddword"]["deploy"]
        self.assertEqual(deploy["replicas"], 2)
        self.assert_room_for_workers(**deploy["resources"]["limits"])


class Kubernetes(ManifestCase):
    def start_api_server(self):
        """Returns the kubectl command for it. There is no node, so nothing is ever scheduled."""
        folder = WORK / "kubernetes"
        folder.mkdir()
        token = secrets.token_hex()
        (folder / "tokens").write_text(f"{token},test,test,system:masters\n")
        output_of("openssl", "genrsa", "-out", folder / "key")
        quiet = {"cwd": folder, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.start(TOOLS / "etcd", **quiet)
        self.start(
            TOOLS / "kube-apiserver", "--etcd-servers=http://127.0.0.1:2379", "--cert-dir=.",
            "--bind-address=127.0.0.1", "--advertise-address=127.0.0.1", "--token-auth-file=tokens",
            "--endpoint-reconciler-type=none", "--service-account-issuer=test",
            "--service-account-key-file=key", "--service-account-signing-key-file=key", **quiet)
        kubectl = [TOOLS / "kubectl", "--kubeconfig=/dev/null", "--server=https://127.0.0.1:6443",
                   f"--certificate-authority={folder}/apiserver.crt", f"--token={token}",
                   f"--cache-dir={folder}"]
        wait_until(lambda: subprocess.run([*kubectl, "get", "--raw=/readyz"], **quiet).returncode == 0,
                   "the API server is ready", 180)
        return kubectl

    def assert_settings_fit(self, container, grace_seconds):
        settings = {entry["name"]: entry["value"] for entry in container["env"]}
        usage = output_of(ROOT / "build/oddword", "--help")
        for name in settings:
            self.assertIn(f" {name}\n", usage)
        drain_ms = int(re.search(r"(?s)ODDWORD_DRAIN_TIMEOUT_MS.*?Default: (\d+)", usage)[1])
        self.assertIn(int(settings["ODDWORD_LAME_DUCK_MS"]), range(1, drain_ms))
        pause = container["lifecycle"]["preStop"]["sleep"]["seconds"]
        self.assertLess(pause + drain_ms / 1000, grace_seconds)

    def test_the_manifest_is_accepted_and_its_parts_fit(self):
        kubectl = self.start_api_server()
        output_of(*kubectl, "create", "namespace", "test")
        output_of(*kubectl, "label", "namespace/test", "pod-security.kubernetes.io/warn=restricted")
        deployment, service, scaler = json.loads(output_of(
            *kubectl, "apply", "--namespace=test", "--validate=strict", "--warnings-as-errors",
            "--output=json", "--filename", ROOT / "deploy/kubernetes.yaml"))["items"]

        pod = deployment["spec"]["template"]
        (container,) = pod["spec"]["containers"]
        (port,) = container["ports"]
        self.assertEqual(service["spec"]["selector"], pod["metadata"]["labels"])
        self.assertEqual(service["spec"]["ports"][0]["targetPort"], port["name"])
        self.assertEqual(scaler["spec"]["scaleTargetRef"]["name"], deployment["metadata"]["name"])
        self.assertIn(f"EXPOSE {port['containerPort']}\n", (ROOT / "Dockerfile").read_text())
        self.assertFalse(pod["spec"]["enableServiceLinks"])
        for probe in "readinessProbe", "livenessProbe":
            self.assertEqual(container[probe]["httpGet"]["port"], port["name"])
        self.assert_settings_fit(container, pod["spec"]["terminationGracePeriodSeconds"])
        limits = container["resources"]["limits"]
        self.assert_room_for_workers(limits["cpu"], limits["memory"])


if __name__ == "__main__":
    unittest.main()
