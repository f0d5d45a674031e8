package liege.editor.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import liege.yaml.Splice;

/** Lets the text view work in plain line feeds while the file keeps its own line ends, mixed ones too. */
public final class LineEnds {
    private static final Pattern ANY = Pattern.compile("\r\n|\r|\n");

    private LineEnds() {}

    public static String plain(String text) {
        return text.indexOf('\r') < 0 ? text : ANY.matcher(text).replaceAll("\n");
    }

    /** The file's text after the change that turned its plain form into the typed one. */
    public static String typed(String original, String typed) {
        Splice change = Splice.between(plain(original), plain(typed));
        Matcher first = ANY.matcher(original);
        String inserted = change.inserted().replace("\n", first.find() ? first.group() : "\n");
        return original.substring(0, offset(original, change.start()))
                + inserted
                + original.substring(offset(original, change.end()));
    }

    private static int offset(String original, int plainOffset) {
        int at = 0;
        for (int i = 0; i < plainOffset; i++) {
            at += original.startsWith("\r\n", at) ? 2 : 1;
        }
        return at;
    }
}
