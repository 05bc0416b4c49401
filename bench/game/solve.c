/* Hunts for the slowest /solve input with many, few and no matches, and times it on each kernel. */
#include "game/baseline.h"
#include "game/bench.h"
#include "game/source.h"

enum { MAX_LISTED = 100, RANDOM_TRIES = 6000, MUTATIONS = 6000, HUNT_RUNS = 3, FINAL_RUNS = 301 };
enum { MANY, FEW, NONE, KINDS };

typedef struct {
    ow_guess guesses[BASELINE_GUESSES];
    uint64_t count;
    double ms;
} specimen;

static ow_game game_of(const specimen *input) {
    return (ow_game){
        .length = BASELINE_LENGTH, .guesses = input->guesses, .guess_count = BASELINE_GUESSES};
}

static void measure(specimen *input, const kernel *vector_code, size_t runs) {
    const ow_game game = game_of(input);
    double times[FINAL_RUNS];
    for (size_t run = 0; run < runs; run++) {
        word_code words[MAX_LISTED + 1];
        shortlist list = {.words = words, .capacity = COUNT_OF(words)};
        solver plan = {.vector_code = vector_code};
        const double start = cpu_ms();
        coded_game coded;
        require(owi_code_game(&(ow_variant){.game = game}, &coded) &&
                    owi_source_of(&coded)->list(&plan, &coded, &list, MAX_LISTED, &input->count) ==
                        OW_OK,
                "a count");
        times[run] = cpu_ms() - start;
    }
    input->ms = median(times, runs);
}

static size_t kind_of(const specimen *input) {
    if (input->count == 0) {
        return NONE;
    }
    return input->count > MAX_LISTED ? MANY : FEW;
}

/* A second, longer look keeps a hiccup of the machine from passing for a slow input. */
static void consider(specimen slowest[KINDS], specimen input) {
    measure(&input, owi_best_kernel(), HUNT_RUNS);
    specimen *holder = &slowest[kind_of(&input)];
    if (input.ms > holder->ms) {
        measure(&input, owi_best_kernel(), 5 * (size_t)HUNT_RUNS);
        if (holder->ms > 0) {
            measure(holder, owi_best_kernel(), 5 * (size_t)HUNT_RUNS);
        }
        *holder = input.ms > holder->ms ? input : *holder;
    }
}

static specimen random_specimen(random_stream *stream) {
    const game_shape shape = {.length = BASELINE_LENGTH,
                              .guess_count = BASELINE_GUESSES,
                              .answers = (answer_kind)random_below(stream, ANSWER_KINDS),
                              .letters = 2 + random_below(stream, OW_LETTERS - 1),
                              .columns = BASELINE_LENGTH - random_below(stream, 3),
                              .spread = random_below(stream, 2) == 0};
    made_game made;
    make_game(&made, shape, stream);
    specimen input = {0};
    for (size_t i = 0; i < BASELINE_GUESSES; i++) {
        input.guesses[i] = made.guesses[i];
    }
    return input;
}

static specimen mutated(specimen input, random_stream *stream) {
    ow_guess *guess = &input.guesses[random_below(stream, BASELINE_GUESSES)];
    if (random_below(stream, 8) == 0) {
        guess->answer = guess->answer == OW_ODD ? OW_EVEN : OW_ODD;
    } else {
        guess->word.text[random_below(stream, BASELINE_LENGTH)] =
            (char)('A' + random_below(stream, OW_LETTERS));
    }
    return input;
}

static void write_request(const char *folder, const specimen *input) {
    FILE *file = create_file(folder, "slowest.json");
    for (ow_answer answer = OW_EVEN; answer <= OW_ODD; answer++) {
        fputs(answer == OW_EVEN ? "{\"even\":[" : "],\"odd\":[", file);
        const char *comma = "";
        for (size_t i = 0; i < BASELINE_GUESSES; i++) {
            if (input->guesses[i].answer == answer) {
                fprintf(file, "%s\"%s\"", comma, input->guesses[i].word.text);
                comma = ",";
            }
        }
    }
    fputs("]}\n", file);
    fclose(file);
}

void bench_solve(const char *folder) {
    static const char *const names[KINDS] = {"many", "few", "none"};
    random_stream stream = {1};
    specimen slowest[KINDS] = {0};
    for (size_t i = 0; i < RANDOM_TRIES; i++) {
        consider(slowest, random_specimen(&stream));
    }
    for (size_t i = 0; i < MUTATIONS; i++) {
        require(slowest[i % KINDS].ms > 0, "an input of each kind");
        consider(slowest, mutated(slowest[i % KINDS], &stream));
    }

    const double baseline = baseline_ms();
    printf("baseline_ms %.2f\n\n| Kernel | Matches | Time | Baseline / time |\n|---|---|---|---|\n",
           baseline);
    /* The best kernel goes last, so that its times pick the input for the round trip. */
    for (const kernel *code = owi_kernels + owi_kernel_count; code-- > owi_best_kernel();) {
        for (size_t kind = 0; kind < KINDS; kind++) {
            specimen *input = &slowest[kind];
            const ow_game game = game_of(input);
            measure(input, code, FINAL_RUNS);
            require(input->count == baseline_count(&game), "the baseline's count");
            printf("| %s | %s | %.0f µs | %.0f |\n", code->name, names[kind], input->ms * 1000,
                   baseline / input->ms);
        }
    }
    const specimen *worst = &slowest[0];
    for (size_t kind = 1; kind < KINDS; kind++) {
        worst = slowest[kind].ms > worst->ms ? &slowest[kind] : worst;
    }
    write_request(folder, worst);
}
