package liege.lab;

/** How long the search bot thinks when it plays with people. */
public enum Strength {
    EASY(SearchBot.STEPS / 40),
    NORMAL(SearchBot.STEPS),
    HARD(SearchBot.STEPS * 20);

    final long steps;

    Strength(long steps) {
        this.steps = steps;
    }
}
