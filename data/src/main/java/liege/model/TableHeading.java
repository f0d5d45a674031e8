package liege.model;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The heading of a table's row or column, read as rulebooks print them. "1-2" is both a range and odds. */
public record TableHeading(String text) {
    /** The numbers that a heading covers. An open end is the least or the greatest int. */
    public record Range(int lowest, int highest) {}

    /** So much attack against so much defence. */
    public record Odds(int attack, int defense) {
        public boolean isAtMost(int otherAttack, int otherDefense) {
            return (long) attack * otherDefense <= (long) otherAttack * defense;
        }
    }

    private static final String NUMBER = "([-+]?\\d{1,6})";
    private static final Pattern SPAN = Pattern.compile(NUMBER + "(?:(?:-|\\.\\.|to|,)" + NUMBER + ")?");
    private static final Pattern UPWARDS = Pattern.compile("(?:>=|≥)(.+)|(.+?)(?:\\+|ormore)");
    private static final Pattern DOWNWARDS = Pattern.compile("(?:<=|≤)(.+)|(.+?)(?:-|orless)");
    private static final String DECIMAL = "(\\d{1,3}(?:[.,]\\d{1,2})?)";
    private static final Pattern RATIO = Pattern.compile(DECIMAL + "(?:[-:/]|to)" + DECIMAL);

    private String plain() {
        return text.length() > 40 ? "" : text.replaceAll("[\\s\\u00a0]", "").replaceAll("[−–—]", "-");
    }

    private static Optional<String> within(Pattern pattern, String plain) {
        Matcher match = pattern.matcher(plain);
        return match.matches() ? Optional.of(match.group(match.group(1) == null ? 2 : 1)) : Optional.empty();
    }

    /** "4", "6-8", "16+", "0 or less" or "&lt;1". */
    public Optional<Range> range() {
        String plain = plain();
        Matcher span = SPAN.matcher(plain);
        if (span.matches()) {
            int lowest = Integer.parseInt(span.group(1));
            int highest = span.group(2) == null ? lowest : Integer.parseInt(span.group(2));
            return lowest <= highest ? Optional.of(new Range(lowest, highest)) : Optional.empty();
        } else if (plain.matches("[<>]" + NUMBER)) {
            int bound = Integer.parseInt(plain.substring(1));
            return Optional.of(
                    plain.startsWith("<")
                            ? new Range(Integer.MIN_VALUE, bound - 1)
                            : new Range(bound + 1, Integer.MAX_VALUE));
        }
        return within(UPWARDS, plain)
                .filter(bound -> bound.matches(NUMBER))
                .map(bound -> new Range(Integer.parseInt(bound), Integer.MAX_VALUE))
                .or(() -> within(DOWNWARDS, plain)
                        .filter(bound -> bound.matches(NUMBER))
                        .map(bound -> new Range(Integer.MIN_VALUE, Integer.parseInt(bound))));
    }

    /** The worst odds that it covers: "3:1", "1-2", "1.5:1", "6:1+", or none at all for "1:3 or less". */
    public Optional<Odds> odds() {
        String plain = plain();
        Optional<String> downwards = within(DOWNWARDS, plain)
                .or(() -> Optional.of(plain).filter(all -> all.startsWith("<")).map(all -> all.substring(1)));
        Matcher ratio = RATIO.matcher(downwards.or(() -> within(UPWARDS, plain)).orElse(plain));
        if (!ratio.matches() || hundredths(ratio.group(2)) == 0) {
            return Optional.empty();
        }
        return Optional.of(
                new Odds(downwards.isPresent() ? 0 : hundredths(ratio.group(1)), hundredths(ratio.group(2))));
    }

    private static int hundredths(String decimal) {
        return (int) Math.round(Double.parseDouble(decimal.replace(',', '.')) * 100);
    }

    /** Rolls that run from 2 to 12 are those of two dice. Any others may be one die's, with modifiers, and give none. */
    public static Optional<Integer> dice(List<Range> rolls) {
        int lowest = rolls.stream().mapToInt(Range::lowest).min().orElse(1);
        return Optional.of(lowest)
                .filter(dice -> dice > 1 && rolls.stream().anyMatch(range -> range.highest() >= 6L * dice));
    }
}
