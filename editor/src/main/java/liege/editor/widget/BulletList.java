package liege.editor.widget;

import static liege.editor.widget.EditorWords.say;

import java.util.List;

/** The first few of some lines under a heading, for a question to the designer. */
public final class BulletList {
    public static final int MOST_LISTED = 8;
    private static final int WIDEST = 64;

    private BulletList() {}

    public static String of(String heading, List<String> items) {
        StringBuilder text = new StringBuilder(items.isEmpty() ? "" : "\n\n" + heading);
        items.stream()
                .limit(MOST_LISTED)
                .map(item -> item.length() > WIDEST ? item.substring(0, WIDEST) + "…" : item)
                .forEach(item -> text.append("\n  • ").append(item));
        if (items.size() > MOST_LISTED) {
            text.append("\n  ").append(say("and {0} more", items.size() - MOST_LISTED));
        }
        return text.toString();
    }
}
