/** The fixed markup of Riddle. */

import { markup } from "../dom.js";

export const createBoard = markup`
  <div class="board riddle" data-part="riddle" hidden>
    <div class="column">
      <div class="bar" data-part="bar">
        <div class="grades" data-part="grades" role="group" aria-label="The day’s riddles"></div>
        <div class="undo" data-part="undo"></div>
        <a class="new-day" data-part="new-day" hidden>Today’s riddles are waiting</a>
      </div>
      <section class="card sheet" data-part="sheet" tabindex="-1" aria-labelledby="riddle-title">
        <div class="progress" role="progressbar" aria-label="Setting the riddle"></div>
        <div class="sheet-head">
          <h2 id="riddle-title" data-part="title"></h2>
          <p data-part="score" role="status"></p>
        </div>
        <div class="paper" data-part="paper">
          <ol class="clues" data-part="clues" aria-label="Clues"></ol>
          <div class="your-word" data-part="word" role="group" aria-label="Your word"></div>
          <div class="your-word" id="riddle-solution" data-part="solution"></div>
        </div>
        <div class="desk">
          <div data-part="working">
            <div class="tools">
              <div class="segments" role="radiogroup" aria-label="What pressing a letter does">
                <label><input type="radio" name="tool" value="try" checked />Try</label>
                <label><input type="radio" name="tool" value="strike" />Strike</label>
                <label><input type="radio" name="tool" value="sure" />Sure</label>
              </div>
              <button class="primary" data-part="help"></button>
            </div>
            <div class="note" data-part="note">
              <p data-part="advice" role="status"></p>
              <div class="offers">
                <button class="quiet" data-part="earlier" data-repeats>Previous</button>
                <button class="quiet" data-part="hide">Hide</button>
                <a data-part="lesson">Take the lesson</a>
                <a data-part="skip">Skip the lesson</a>
                <button class="quiet" data-part="give-up">Give up</button>
              </div>
            </div>
          </div>
          <div class="outcome" data-part="ending" tabindex="-1" role="group" aria-labelledby="riddle-verdict riddle-solution" hidden>
            <h3 id="riddle-verdict" data-part="verdict"></h3>
            <p data-part="outlook"></p>
            <div class="share">
              <a class="primary" data-part="next"></a>
              <button data-part="walk">See the steps</button>
              <div data-part="share"></div>
            </div>
          </div>
          <div class="walk" data-part="walkthrough" role="group" aria-label="Steps" hidden>
            <div data-part="frames"></div>
            <button class="quiet" data-part="close">Close the steps</button>
          </div>
        </div>
        <dialog aria-labelledby="riddle-give-up">
          <h3 id="riddle-give-up">Give up and see the word?</h3>
          <button class="primary" data-part="go-on">Keep thinking</button>
          <button data-part="reveal">Show the word</button>
        </dialog>
      </section>
    </div>

    <section class="card almanac" data-part="almanac" tabindex="-1" aria-labelledby="days-title">
      <h2 id="days-title">Your days</h2>
      <p class="figures">
        <span><b data-part="days"></b> <span data-part="days-unit"></span> solved</span>
        <span><b data-part="run"></b> in a row</span>
      </p>
      <div class="month-head">
        <button class="quiet" data-part="month-before" aria-label="Earlier month" data-repeats>‹</button>
        <h3 data-part="month-name" aria-live="polite"></h3>
        <button class="quiet" data-part="month-after" aria-label="Later month" data-repeats>›</button>
      </div>
      <div class="month" data-part="month" role="group" aria-label="Days"></div>
      <p class="aside">A dot for each riddle solved. One is enough for the day to count, even if you catch up later.</p>
      <div class="language" data-part="language">
        <label class="label" for="riddle-list">Word list</label>
        <select id="riddle-list"></select>
      </div>

      <details>
        <summary>How to solve it</summary>
        <p>
          Lay the word over a clue, and count the letters that are the same in the same place. That number is
          <b>even</b> or <b>odd</b>, as the clue says. Zero counts as even. Only one word fits, and you never need to guess.
        </p>
        <ul class="tips">
          <li><b>Try</b> puts a letter in your word. A tick shows each clue that it fits so far, and a cross each that a whole word does not.</li>
          <li><b>Strike</b> rules a letter out, as does a right click or Delete. <b>?</b> stands for the letters that no clue has there.</li>
          <li><b>Sure</b> strikes out all the other letters of that position.</li>
          <li><b>Help</b> goes on from what you have struck out. Each stage counts as one hint.</li>
        </ul>
        <span class="label" id="lessons-title">Lessons</span>
        <div class="chips" data-part="lessons" role="group" aria-labelledby="lessons-title"></div>
      </details>
      <details data-part="setter">
        <summary>Set a riddle for a friend</summary>
        <form class="setter">
          <label><span class="label">Your word</span><input name="word" dir="auto" autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck="false" /></label>
          <label><span class="label">Grade</span><select name="grade"></select></label>
          <button class="primary">Set it</button>
        </form>
        <p data-part="made" role="status"></p>
        <div class="share" data-part="send" hidden><a data-part="try-it">Open it</a></div>
      </details>
      <details data-part="more">
        <summary>More riddles</summary>
        <div class="chips" data-part="another"></div>
        <ul class="extras" data-part="extras" aria-label="Other riddles that you have worked on"></ul>
      </details>
    </section>
  </div>
`;
