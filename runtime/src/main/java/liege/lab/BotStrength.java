package liege.lab;

/** How long the search bot thinks when it plays with people. */
public enum BotStrength {
    EASY(SearchBot.STEPS / 40),
    NORMAL(SearchBot.STEPS),
    HARD(SearchBot.STEPS * 20);

    final long steps;

    BotStrength(long steps) {
        this.steps = steps;
    }
}
