#!/usr/bin/env python3
"""test_languages.py PROGRAM: real word lists, against a reading of the rule that shares no code with
the program and against Hunspell, and whole games by hints in each.

Needs the Debian packages that the step `languages` of .ci/run names.
"""
import functools
import json
import os
import random
import re
import string
import subprocess
import sys
import tempfile
import unicodedata
import unittest
from pathlib import Path

A_TO_Z = string.ascii_uppercase
LISTS = {
    "fr.txt": ("/usr/share/dict/french", A_TO_Z, "école"),
    "es.txt": ("/usr/share/dict/spanish", "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ", "señal"),
    "de.txt": ("/usr/share/dict/ngerman", A_TO_Z, "Straße"),
    "de-full.txt": ("/usr/share/dict/ngerman", "AÄBCDEFGHIJKLMNOÖPQRSẞTUÜVWXYZ", "Größe"),
    "ru.dic": ("/usr/share/hunspell/ru_RU.dic", "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", "ёжик"),
    "en.dic": ("/usr/share/hunspell/en_US.dic", A_TO_Z, "house"),
}
# Dictionaries whose .aff file bars some stems: a word of each, and a stem that is none.
HUNSPELL = {"de_DE": ("HAUS", "UMGANGS"), "da_DK": ("ABDOMINA", "BILET"), "fr": ("MAISON", None)}
PLAIN = str.maketrans({"Œ": "OE", "Æ": "AE", "Ø": "O", "Ł": "L", "Đ": "D"})


@functools.cache
def spell_letter(letter, alphabet):
    capital = "ẞ" if letter == "ß" else letter.upper()
    if len(capital) == 1 and capital in alphabet:
        return capital
    parts = unicodedata.normalize("NFKD" if letter.isalpha() else "NFD", letter).casefold().upper()
    plain = "".join(part for part in parts if not unicodedata.combining(part)).translate(PLAIN)
    return plain if set(plain) <= set(alphabet) else "?"


def spell(text, alphabet):
    return "".join(spell_letter(c, alphabet) for c in unicodedata.normalize("NFC", text))


def read_words(path, alphabet):
    lines = Path(path).read_text(encoding="utf-8").splitlines()
    words = {spell(re.split(r"[\t,;/]| \d", line)[0].strip(), alphabet) for line in lines}
    order = {ord(letter): number for number, letter in enumerate(alphabet)}
    return sorted((word for word in words if 1 <= len(word) <= 12 and "?" not in word),
                  key=lambda word: (len(word), word.translate(order)))


def accepted_stems(dictionary):
    """Those stems, in A-Z, that the hunspell program takes for words."""
    lines = Path(f"{dictionary}.dic").read_text(encoding="utf-8").splitlines()[1:]
    stems = {re.split(r"[\t/]| ..:", line)[0].strip() for line in lines}
    stems = {stem for stem in stems if re.fullmatch("[A-Z]{1,12}", spell(stem, A_TO_Z))}
    rejected = subprocess.run(
        ["hunspell", "-i", "utf-8", "-d", dictionary, "-l"], input="\n".join(stems), check=True,
        stdout=subprocess.PIPE, encoding="utf-8", env=os.environ | {"LC_ALL": "C.UTF-8"}).stdout
    return {spell(stem, A_TO_Z) for stem in stems - set(rejected.split())}


def answer(guess, secret):
    return "odd" if sum(a == b for a, b in zip(guess, secret)) % 2 else "even"


class Languages(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.lists = {}
        for file, (source, alphabet, known) in LISTS.items():
            (folder / file).symlink_to(source)
            if alphabet != A_TO_Z:
                (folder / file).with_suffix(".alphabet").write_text(alphabet, encoding="utf-8")
            cls.lists[Path(file).stem] = (read_words(source, alphabet), alphabet, known)
        for name in HUNSPELL:
            for ending in ".dic", ".aff":
                source = f"/usr/share/hunspell/{name}{ending}"
                (folder / f"hunspell-{name}{ending}").symlink_to(source)
        cls.pipes = {
            route: cls.enterClassContext(subprocess.Popen(
                [PROGRAM, route, "--dictionaries", folder, "--log-level", "off"],
                stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"))
            for route in ("matches", "hint", "riddle")
        }

    def ask(self, route, **request):
        pipe = self.pipes[route]
        print(json.dumps(request), file=pipe.stdin, flush=True)
        reply = json.loads(pipe.stdout.readline())
        self.assertNotIn("code", reply, request)
        return reply

    def words_in(self, name):
        listed = []
        for length in range(1, 13):
            page = {"next": None}
            while "words" not in page or page["next"]:
                page = self.ask("matches", dictionary=name, length=length, limit=1000,
                                after=page["next"])
                listed += page["words"]
        return listed

    def test_a_dic_file_gives_the_stems_that_hunspell_accepts(self):
        for name, (word, barred) in HUNSPELL.items():
            with self.subTest(name):
                listed = set(self.words_in(f"hunspell-{name}"))
                accepted = accepted_stems(f"/usr/share/hunspell/{name}")
                self.assertEqual(sorted(listed - accepted)[:10], [])
                # Hunspell also accepts a barred stem that is an inflection of another.
                self.assertLess(len(accepted - listed), len(accepted) / 25)
                self.assertIn(word, listed)
                self.assertNotIn(barred, listed)

    def test_every_word_is_read_and_sorted_by_the_rule(self):
        for name, (words, alphabet, known) in self.lists.items():
            with self.subTest(name):
                listed = self.words_in(name)
                self.assertGreater(len(words), 50000)
                self.assertEqual(sorted(set(listed) ^ set(words))[:10], [])
                self.assertTrue(listed == words, "the order differs")
                typed = unicodedata.normalize("NFD", known)
                self.assertEqual(self.ask("matches", dictionary=name, pattern=typed)["words"],
                                 [spell(known, alphabet)])

    def play(self, name, secret, wrong_turns, **options):
        game = {"dictionary": name, "length": len(secret), "even": [], "odd": [],
                "mistakes": len(wrong_turns)}
        for turn in range(60):
            guess = self.ask("hint", **game, **options)["guess"]
            if guess is None:
                break
            side = answer(guess, secret)
            if turn in wrong_turns:
                side = "even" if side == "odd" else "odd"
            game[side].append(unicodedata.normalize("NFD", guess.lower()))
        self.assertEqual(self.ask("matches", **game)["words"], [secret], game)
        return game["even"] + game["odd"]

    def test_a_game_by_hints_ends_at_the_secret(self):
        rng = random.Random(1)
        for name, (words, alphabet, known) in self.lists.items():
            with self.subTest(name):
                self.play(name, spell(known, alphabet), [])
                self.play(name, rng.choice(words), [])
                short = [word for word in words if len(word) == 6]
                self.play(name, rng.choice(short), rng.sample(range(10), 2))
                guesses = self.play(name, rng.choice(short), [], guess_from=name)
                self.assertLessEqual({spell(guess, alphabet) for guess in guesses}, set(short))

    def test_a_riddle_leaves_one_string(self):
        for name, (words, _, _) in self.lists.items():
            with self.subTest(name):
                riddle = self.ask("riddle", dictionary=name, length=5, seed="2027-01-01")
                game = riddle["game"]
                self.assertLessEqual({riddle["solution"], *game["even"], *game["odd"]}, set(words))
                self.assertEqual(self.ask("matches", **game)["words"], [riddle["solution"]])


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    PROGRAM = sys.argv.pop(1)
    unittest.main()
