/** The bot of docs/recipes.md hosts whole games against a careless player who follows hints. */

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, before, describe, it } from "node:test";
import { startProgram } from "../support/program.js";
import { post } from "./client.js";
import { blocks } from "./manual.js";

const LISTS = {
  es: "lápiz señal árbol móvil cañón canon añejo dueño fácil ratón sueño leñas camión perro",
  ru: "слово берег мойка якорь книга актёр ёршик район поезд билет щенок объём мышка",
};

/** People type the accents that the alphabet drops. */
const TYPED = {
  LAPIZ: "lápiz",
  ARBOL: "Árbol",
  MOVIL: "mo\u0301vil",
  CAÑON: "can\u0303ón",
  FACIL: "FÁCIL",
  RATON: "ratón",
};
const carelessly = (word, turn) => {
  const text = TYPED[word] ?? word.toLowerCase().normalize(turn % 2 ? "NFD" : "NFC");
  return [`${text} `, ` ${text}`, `${text}\n`][turn % 3];
};

const parity = (guess, secret) =>
  [...guess].filter((letter, place) => letter === secret[place]).length % 2 ? "odd" : "even";

describe("The bot", () => {
  let folder, program, newGame;
  const call = async (route, request) =>
    JSON.parse((await post(`${program.url}/${route}`, JSON.stringify(request))).text);

  before(async () => {
    folder = mkdtempSync(`${tmpdir()}/oddword-`);
    const alphabets = { es: "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ", ru: "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ" };
    for (const [name, words] of Object.entries(LISTS)) {
      writeFileSync(`${folder}/${name}.txt`, words.replaceAll(" ", "\n"));
      writeFileSync(`${folder}/${name}.alphabet`, alphabets[name]);
    }
    program = await startProgram("--dictionaries", folder);
    const { code } = blocks.find((block) => block.code.includes("function newGame"));
    const bot = code
      .slice(0, code.indexOf("\nconst play"))
      .replace("http://localhost:8080", program.url);
    newGame = new Function(`${bot}; return newGame;`)();
  });
  after(async () => {
    await program.stop();
    rmSync(folder, { recursive: true });
  });

  for (const dictionary of ["common", "es", "ru"]) {
    it(`answers truly until the word is named, in ${dictionary}`, async () => {
      for (let round = 0; round < 15; round++) {
        const seed = `game ${round}`;
        const { word: secret } = await call("secret", { length: 5, seed, dictionary });
        const play = await newGame(seed, dictionary);
        const game = { even: [], odd: [], length: 5, dictionary, guess_from: dictionary };
        for (let turn = round; ; turn++) {
          const { guess } = await call("hint", { ...game, to_win: true });
          const reply = await play(carelessly(guess, turn));
          if (guess === secret) {
            assert.equal(reply, `${secret}: you win`);
            break;
          }
          assert.equal(reply, `${guess}: ${parity(guess, secret)}`);
          game[parity(guess, secret)].push(guess);
        }
      }
    });

    it(`tells the player what is wrong with a guess, in ${dictionary}`, async () => {
      const { word: secret } = await call("secret", { length: 5, seed: "x", dictionary });
      const play = await newGame("x", dictionary);
      for (const guess of ["", secret.slice(1), secret + secret[0], `${secret}?`, "λόγος"]) {
        const reply = await play(guess);
        assert.match(reply, /^The guess has /);
        assert.ok(!reply.toUpperCase().includes(secret), reply);
      }
    });
  }
});
