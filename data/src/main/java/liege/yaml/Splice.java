package liege.yaml;

/** One change to a text. It remembers what it removed, so its inverse restores the text exactly. */
public record Splice(int start, String removed, String inserted) {
    /** The shortest splice that turns one text into another. */
    public static Splice between(String before, String after) {
        int most = Math.min(before.length(), after.length());
        int head = 0;
        while (head < most && before.charAt(head) == after.charAt(head)) {
            head++;
        }
        int tail = 0;
        while (tail < most - head
                && before.charAt(before.length() - 1 - tail) == after.charAt(after.length() - 1 - tail)) {
            tail++;
        }
        return new Splice(
                head, before.substring(head, before.length() - tail), after.substring(head, after.length() - tail));
    }

    static Splice of(String text, int start, int end, String inserted) {
        return new Splice(start, text.substring(start, end), inserted);
    }

    /** Where the removed text ends. */
    public int end() {
        return start + removed.length();
    }

    public boolean changesNothing() {
        return removed.equals(inserted);
    }

    public Splice inverse() {
        return new Splice(start, inserted, removed);
    }

    public String applyTo(String text) {
        if (!text.startsWith(removed, start)) {
            throw new IllegalArgumentException("the splice at " + start + " was made for another text");
        }
        return text.substring(0, start) + inserted + text.substring(end());
    }
}
