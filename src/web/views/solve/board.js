/** The fixed markup of Solve. */

import { markup } from "../dom.js";

export const createBoard = markup`
  <div class="board" data-part="solve" hidden>
    <div class="column">
      <div class="bar" data-part="bar">
        <h2 id="solve-title" class="wide-only">Your guesses</h2>
        <button class="peek" data-part="peek">Matches</button>
        <div class="undo" data-part="undo"></div>
        <div data-part="games"></div>
        <button class="quiet" data-part="clear">Clear</button>
      </div>
      <section class="card" tabindex="-1" aria-labelledby="solve-title">
        <div class="guesses editable" data-part="guesses"></div>
        <div class="entry" data-part="entry">
          <button class="answer even" value="even" aria-label="Add as even">Even</button>
          <button class="answer odd" value="odd" aria-label="Add as odd">Odd</button>
        </div>
        <p class="aside">
          Type a guess, then choose its answer. Or paste a list: <kbd>crane even, moist odd</kbd>
        </p>
        <div class="hint" data-part="hint">
          <button title="The guess that tells most about the secret">Suggest a guess</button>
          <button data-part="to-win" value="win" title="For a game that ends when the secret itself is guessed. Your guesses so far count as misses.">Suggest one to win</button>
        </div>
        <div class="chips examples" data-part="examples" role="group" aria-labelledby="examples-title">
          <span id="examples-title" class="label">Or try an example</span>
        </div>

        <div class="options" data-part="options">
          <div data-part="length">
            <label for="solve-length">Length</label>
            <select id="solve-length"></select>
          </div>
          <div data-part="list">
            <label for="solve-list">Word list</label>
            <select id="solve-list"></select>
          </div>
          <fieldset>
            <legend>Wrong answers allowed</legend>
            <div class="segments" data-part="choices"></div>
          </fieldset>
          <div class="misfit" data-part="misfit"></div>
          <div class="wide" data-part="known" role="group" aria-labelledby="known-title">
            <span id="known-title" class="label">
              Known letters <small>type [AEIOU] for one of these, or [^XYZ] for none of them</small>
            </span>
          </div>
          <div class="wide" data-part="excluded">
            <span class="label">Not the secret</span>
            <div class="chips" data-part="chips"></div>
          </div>
        </div>
      </section>
    </div>

    <section class="card results" data-part="results" tabindex="-1" aria-labelledby="matches-title">
      <div class="progress" role="progressbar" aria-label="Searching"></div>
      <h2 id="matches-title">Matches</h2>
      <p class="tally" data-part="tally" role="status"></p>
      <div class="diagnosis" data-part="diagnosis"></div>
      <div class="matches" data-part="matches" hidden></div>
      <button class="not-it" data-part="not-it" hidden>That is not the secret</button>
      <div class="why" data-part="why"><details hidden><summary>Why?</summary></details></div>
      <figure data-part="letters" hidden></figure>
      <figure class="chart" data-part="chart" hidden></figure>
      <div class="share" data-part="share"></div>
    </section>
  </div>
`;
