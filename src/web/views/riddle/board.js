/** The fixed markup of Riddle. */

import { markup } from "../dom.js";

export const createBoard = markup`
  <div class="board" data-part="riddle" hidden>
    <div class="column">
      <div class="bar" data-part="bar">
        <div class="lengths" data-part="lengths" role="group" aria-label="Length"><span>Letters</span></div>
        <div class="undo" data-part="undo"></div>
      </div>
      <section class="card sheet" data-part="sheet" tabindex="-1" aria-labelledby="riddle-title">
        <div class="progress" role="progressbar" aria-label="Setting the riddle"></div>
        <div class="sheet-head">
          <h2 id="riddle-title" data-part="title"></h2>
          <p data-part="score" role="status"></p>
        </div>
        <p class="aside">
          Each clue has an <b>even</b> or <b>odd</b> number of letters in the right place. Tap letters to build the word.
        </p>
        <ol class="clues" data-part="clues" aria-label="Clues"></ol>
        <div class="dock" data-part="dock" hidden>
          <div data-part="answer" role="group" aria-label="Your word"></div>
          <div class="tools">
            <div class="segments" role="radiogroup" aria-label="Tapping a letter will">
              <label><input type="radio" name="tool" value="try" checked />Try</label>
              <label><input type="radio" name="tool" value="rule-out" />Rule out</label>
            </div>
            <button data-part="give">Give me a letter</button>
          </div>
        </div>
        <div class="ending" data-part="ending" tabindex="-1" role="group" aria-labelledby="riddle-verdict riddle-secret" hidden>
          <h3 id="riddle-verdict" data-part="verdict"></h3>
          <div id="riddle-secret" data-part="secret"></div>
          <div class="share" data-part="share"><button class="primary" data-part="next">Next riddle</button></div>
        </div>
      </section>
    </div>

    <section class="card guide" tabindex="-1" aria-labelledby="guide-title">
      <h2 id="guide-title">How to solve it</h2>
      <p class="lede">Logic alone finds the word.</p>
      <p>
        Lay the word over a clue, and count the letters that are the same in the same place. That number is
        <b>even</b> or <b>odd</b>, as the clue says. Zero counts as even.
      </p>
      <dl class="demo">
        <dt><span class="word"><i>S</i><i>E</i><i>E</i></span></dt>
        <dd>the word</dd>
        <dt><span class="word odd"><i class="hit">S</i><i>A</i><i>Y</i></span></dt>
        <dd>1 in place: <b>odd</b></dd>
        <dt><span class="word even"><i>B</i><i class="hit">E</i><i class="hit">E</i></span></dt>
        <dd>2 in place: <b>even</b></dd>
      </dl>
      <ul>
        <li>Every odd clue has at least one letter in the right place.</li>
        <li>A letter that you try counts in every clue that has it there. A tick shows each clue that is satisfied.</li>
        <li>Sure that a letter is wrong? Rule it out. A right click does that too.</li>
      </ul>
      <div class="chips">
        <button data-part="another">Another riddle</button>
        <button data-part="today">Back to today’s</button>
      </div>
    </section>
  </div>
`;
