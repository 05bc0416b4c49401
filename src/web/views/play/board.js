/** The fixed markup of Play. */

import { markup } from "../dom.js";

export const createBoard = markup`
  <div class="board" data-part="play" hidden>
    <div class="column">
      <div class="bar" data-part="bar">
        <h2 id="play-title" class="wide-only">Guesses</h2>
        <button class="peek" data-part="peek">Matches</button>
        <div data-part="games"></div>
        <button class="quiet" data-part="restart">New<span class="wide-only">&#32;game</span></button>
      </div>
      <section class="card" tabindex="-1" aria-labelledby="play-title">
        <div class="guesses" data-part="guesses"></div>
        <div data-part="turn">
          <div class="entry" data-part="entry"><button class="primary">Guess</button></div>
          <p class="aside">The page has picked a word: name it to win. Any letters will do as a guess.</p>
          <div class="hint" data-part="hint"><button value="win">Give me a hint</button></div>
        </div>
        <div class="ending" data-part="ending" tabindex="-1" role="group" aria-labelledby="play-verdict play-secret">
          <h3 id="play-verdict" data-part="verdict"></h3>
          <div id="play-secret" data-part="secret"></div>
          <button class="primary" data-part="again">Play again</button>
        </div>
        <div class="options">
          <div data-part="length">
            <label for="play-length">Length</label>
            <select id="play-length"></select>
          </div>
          <div data-part="list">
            <label for="play-list">Word list</label>
            <select id="play-list"></select>
          </div>
          <button class="quiet give-up" data-part="give-up">Give up</button>
        </div>
        <dialog data-part="question" aria-labelledby="give-up-title">
          <h3 id="give-up-title">Give up and see the secret?</h3>
          <button class="primary" data-part="play-on">Keep playing</button>
          <button data-part="reveal">Show the secret</button>
        </dialog>
      </section>
    </div>

    <section class="card results" data-part="results" tabindex="-1" aria-labelledby="left-title">
      <div class="progress" role="progressbar" aria-label="Counting"></div>
      <h2 id="left-title">Still possible</h2>
      <p class="tally" data-part="tally" role="status"></p>
      <details>
        <summary>Show the words</summary>
        <div class="matches" data-part="matches" hidden></div>
      </details>
      <figure data-part="letters" hidden></figure>
      <figure class="chart" data-part="chart" hidden></figure>
      <div class="share"><a data-part="to-solve" href="#solve">Open these guesses in Solve</a></div>
    </section>
  </div>
`;
