package liege.model;

/** Orders names as people do: 2 comes before 10, and letter case does not count. */
public final class NaturalOrder {
    private NaturalOrder() {}

    public static int compare(String one, String other) {
        int i = 0;
        int j = 0;
        while (i < one.length() && j < other.length()) {
            if (isDigit(one, i) && isDigit(other, j)) {
                String left = number(one, i);
                String right = number(other, j);
                int width = Math.max(left.length(), right.length());
                int order = ("0".repeat(width - left.length()) + left)
                        .compareTo("0".repeat(width - right.length()) + right);
                if (order != 0) {
                    return order;
                }
                i += left.length();
                j += right.length();
            } else if (Character.toLowerCase(one.charAt(i++)) != Character.toLowerCase(other.charAt(j++))) {
                return Character.toLowerCase(one.charAt(i - 1)) - Character.toLowerCase(other.charAt(j - 1));
            }
        }
        int rest = (one.length() - i) - (other.length() - j);
        return rest != 0 ? rest : one.compareTo(other);
    }

    private static String number(String text, int from) {
        int to = from;
        while (to < text.length() && isDigit(text, to)) {
            to++;
        }
        return text.substring(from, to);
    }

    private static boolean isDigit(String text, int at) {
        return text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }
}
