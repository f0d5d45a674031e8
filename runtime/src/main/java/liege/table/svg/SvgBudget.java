package liege.table.svg;

import static liege.text.ProblemWords.say;

import java.io.IOException;
import java.io.UncheckedIOException;
import liege.picture.SvgXml;
import liege.yaml.Limits;

/** Holds an image to the limits, together with all that it embeds and links to. Past one, a method throws unchecked. */
final class SvgBudget {
    private static final long MOST_STEPS = 20_000_000;

    private long pixelsLeft;
    private long characters;
    private long steps;
    private int elements;

    SvgBudget(long mostPixels) {
        pixelsLeft = mostPixels;
    }

    void element(int depth) {
        if (++elements > SvgXml.MOST_ELEMENTS || depth > 2 * SvgXml.DEEPEST) {
            throw refusal(say("it is over the limit of {0} elements, {1} deep", SvgXml.MOST_ELEMENTS, SvgXml.DEEPEST));
        }
    }

    void characters(int count) {
        characters += count;
        if (characters > 2L * SvgXml.LARGEST) {
            throw refusal(say("it is over the limit of {0} MB", SvgXml.LARGEST / Limits.MEGABYTE));
        }
    }

    void pixels(long count) {
        pixelsLeft -= count;
        if (pixelsLeft < 0) {
            throw refusal(say("the images inside it are too large"));
        }
    }

    /** Counts small pieces of work, such as trying one selector on one element. */
    void steps(long count) {
        steps += count;
        if (steps > MOST_STEPS) {
            throw tooMuch();
        }
    }

    static UncheckedIOException tooMuch() {
        return refusal(say("it would take too long to draw; save it as a PNG"));
    }

    private static UncheckedIOException refusal(String reason) {
        return new UncheckedIOException(new IOException(reason));
    }
}
