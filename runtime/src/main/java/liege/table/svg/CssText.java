package liege.table.svg;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits CSS into its parts. */
final class CssText {
    /** One property with its value. */
    record Declaration(String property, String value, boolean important) {}

    /** A rule, or with an {@code @} at its head an instruction. Some of those have an empty body. */
    record Block(String head, String body) {}

    private static final Pattern DECLARATION = Pattern.compile("(?s)\\s*+([a-zA-Z][a-zA-Z-]{0,60}+)\\s*+:(.*)");
    private static final Pattern IMPORTANT = Pattern.compile("(?i)!\\s*+important$");

    private CssText() {}

    static List<Block> blocks(String sheet) {
        List<Block> blocks = new ArrayList<>();
        for (String part : split(sheet, ";}")) {
            int brace = part.indexOf('{');
            blocks.add(
                    brace < 0
                            ? new Block(part.strip(), "")
                            : new Block(part.substring(0, brace).strip(), part.substring(brace + 1)));
        }
        return blocks;
    }

    static List<Declaration> declarations(String body) {
        List<Declaration> declarations = new ArrayList<>();
        for (String part : split(body, ";")) {
            Matcher declared = DECLARATION.matcher(part);
            if (declared.matches()) {
                Matcher important = IMPORTANT.matcher(declared.group(2).strip());
                boolean isImportant = important.find();
                declarations.add(new Declaration(
                        declared.group(1).toLowerCase(Locale.ROOT),
                        important.replaceFirst("").strip(),
                        isImportant));
            }
        }
        return declarations;
    }

    /** Cuts at each of the separators that is outside quotation marks and brackets, and drops comments. */
    static List<String> split(String css, String separators) {
        List<String> parts = new ArrayList<>();
        StringBuilder part = new StringBuilder();
        int depth = 0;
        char quote = 0;
        int at = 0;
        while (at < css.length()) {
            if (quote == 0 && css.startsWith("/*", at)) {
                int end = css.indexOf("*/", at + 2);
                at = end < 0 ? css.length() : end + 2;
                continue;
            }
            char next = css.charAt(at++);
            if (quote != 0) {
                quote = next == quote || next == '\n' ? 0 : quote;
            } else if (next == '"' || next == '\'') {
                quote = next;
            } else if ("([{".indexOf(next) >= 0) {
                depth++;
            } else if (")]}".indexOf(next) >= 0) {
                depth = Math.max(0, depth - 1);
            }
            if (quote == 0 && depth == 0 && separators.indexOf(next) >= 0) {
                parts.add(part.toString());
                part.setLength(0);
            } else {
                part.append(next);
            }
        }
        parts.add(part.toString());
        parts.removeIf(String::isBlank);
        return parts;
    }
}
