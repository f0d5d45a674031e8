package liege.rules.run;

import static liege.text.ProblemWords.say;

import java.util.HashMap;
import java.util.Map;

/**
 * One line of play: the whole game, or one seat's share of a {@code together}. Its stack holds the frames of the
 * functions that wait, each as its live locals followed by the number of its {@link WaitPoint}.
 */
final class Fiber {
    /** How many {@code together} blocks enclose it. Its own children follow it in the machine's list. */
    final int depth;

    final IntStack stack;

    final OptionList menu;

    /** The texts that go with some of the options, by their positions. */
    final Map<Integer, int[]> notes = new HashMap<>();

    /** Who is being asked, or -1. */
    int seat = -1;

    int[] prompt = new int[0];

    /** Whether the game has changed since the options were listed. */
    boolean stale;

    /** Whether listing them again could change nothing but the options, and whether that has been put off. */
    boolean patient;

    boolean putOff;

    Fiber(int depth) {
        this.depth = depth;
        stack = new IntStack(
                250_000,
                () -> say("the rules that are waiting take too much memory; does a function call itself for ever?"));
        menu = new OptionList();
    }

    Fiber(Fiber other) {
        depth = other.depth;
        stack = new IntStack(other.stack);
        menu = new OptionList(other.menu);
        notes.putAll(other.notes);
        seat = other.seat;
        prompt = other.prompt;
        stale = other.stale;
        patient = other.patient;
        putOff = other.putOff;
    }
}
