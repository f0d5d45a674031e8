package liege.check;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import liege.yaml.Node;

/** The meanings that a scalar takes where a schema or a declared type asks for one. */
final class Scalars {
    private static final Pattern NUMBER =
            Pattern.compile("[+-]?(\\d{1,30}(\\.\\d{0,30})?|\\.\\d{1,30})([eE][+-]?\\d\\d?)?");
    private static final Pattern COLOR = Pattern.compile("#(\\p{XDigit}{3}|\\p{XDigit}{6}|\\p{XDigit}{8})");

    private Scalars() {}

    static boolean isNull(Node.Scalar scalar) {
        return scalar.style() == Node.Style.PLAIN
                && (scalar.text().equals("~") || scalar.text().equalsIgnoreCase("null"));
    }

    static Optional<Boolean> flag(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> Optional.of(true);
            case "false", "no", "off" -> Optional.of(false);
            default -> Optional.empty();
        };
    }

    /** Always decimal: {@code 010} is ten. */
    static Optional<Double> number(String text) {
        return isWhole(text)
                ? Optional.of((double) Integer.parseInt(text))
                : NUMBER.matcher(text).matches() ? Optional.of(Double.parseDouble(text) + 0.0) : Optional.empty();
    }

    /** Most numbers are, and they need no pattern. */
    private static boolean isWhole(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return !text.isEmpty() && text.length() < 10;
    }

    /** As {@code #rrggbb} or {@code #rrggbbaa}, in lower case. */
    static Optional<String> color(String text) {
        if (COLOR.matcher(text).matches()) {
            String hex = text.toLowerCase(Locale.ROOT);
            return Optional.of(hex.length() == 4 ? hex.replaceAll("(\\w)", "$1$1") : hex);
        }
        return Optional.ofNullable(
                switch (text) {
                    case "black" -> "#000000";
                    case "white" -> "#ffffff";
                    case "grey", "gray" -> "#808080";
                    case "red" -> "#c0392b";
                    case "orange" -> "#e67e22";
                    case "yellow" -> "#f1c40f";
                    case "green" -> "#2e8b57";
                    case "blue" -> "#2b5ea7";
                    case "purple" -> "#7d4aa3";
                    case "pink" -> "#e88bb0";
                    case "brown" -> "#8b5a2b";
                    default -> null;
                });
    }
}
