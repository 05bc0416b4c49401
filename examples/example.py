"""Solves a small game with the shared library, through ctypes."""
import ctypes as c

MAX_LENGTH, EVEN, ODD = 12, 0, 1
Word = c.c_char * (MAX_LENGTH + 1)


# These follow <oddword/game.h>, field for field.
class Guess(c.Structure):
    _fields_ = [("word", Word), ("answer", c.c_int)]


class Game(c.Structure):
    _fields_ = [("length", c.c_size_t), ("guesses", c.POINTER(Guess)), ("guess_count", c.c_size_t),
                ("excluded", c.c_uint32 * MAX_LENGTH), ("dictionary", c.c_void_p)]


class Page(c.Structure):
    _fields_ = [("after", c.c_char_p), ("limit", c.c_size_t), ("only_if_all", c.c_bool),
                ("words", c.POINTER(Word))]


class Matches(c.Structure):
    _fields_ = [("count", c.c_uint64), ("listed", c.c_size_t), ("more", c.c_bool)]


library = c.CDLL("liboddword.so.1")
library.ow_status_text.restype = c.c_char_p

guesses = (Guess * 6)(Guess(b"DAY", EVEN), Guess(b"MAY", EVEN), Guess(b"BUY", EVEN),
                      Guess(b"SAY", ODD), Guess(b"DUE", ODD), Guess(b"TEN", ODD))
game = Game(length=3, guesses=guesses, guess_count=len(guesses))
words = (Word * 10)()
page = Page(limit=len(words), words=words)
matches = Matches()

status = library.ow_find_matches(c.byref(game), c.byref(page), None, c.byref(matches))
if status != 0:
    raise SystemExit(library.ow_status_text(status).decode())
for word in words[:matches.listed]:
    print(word.value.decode())
