package liege.rules.check;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import liege.model.RulesFile;
import liege.model.Source;
import liege.model.Value;
import liege.rules.check.DeclaredName.Role;
import liege.rules.run.ValueCoding;
import liege.rules.run.Vocabulary;
import liege.rules.syntax.Declaration;
import liege.rules.syntax.Expr;
import liege.rules.syntax.Parser;
import liege.rules.type.RuleMistake;
import liege.rules.type.Token;
import liege.rules.type.Type;
import liege.rules.type.TypeFit;
import liege.rules.type.TypeName;
import org.jspecify.annotations.Nullable;

/** Reads a file's declarations without their bodies, each by itself, so that a slip in one hides no other. */
final class DeclarationSkimmer {
    private static final Pattern START = Pattern.compile("[\\p{L}_].*");
    private static final Pattern BESIDE = Pattern.compile("(?:[^#\"']++|\"[^\"]*+\"|'[^']*+')*+#(.*)");

    private final String path;
    private final List<String> lines;
    private final Vocabulary vocabulary;

    DeclarationSkimmer(RulesFile file, Vocabulary vocabulary) {
        path = file.path();
        lines = file.text().lines().toList();
        this.vocabulary = vocabulary;
    }

    List<DeclaredName> declared() {
        List<DeclaredName> found = new ArrayList<>();
        for (int line = 0; line < lines.size(); line++) {
            if (START.matcher(lines.get(line)).matches()) {
                for (Declaration each : Parser.parse(new RulesFile(path, head(line)), new ArrayList<>())
                        .declarations()) {
                    Source at = new Source(path, line + 1, each.at().column());
                    found.add(describe(each, comment(line), at));
                }
            }
        }
        return found;
    }

    /** The declaration that starts on a line, as far as its brackets are open, with an empty body if it needs one. */
    private String head(int first) {
        StringBuilder head = new StringBuilder();
        int open = 0;
        for (int line = first; line == first || (open > 0 && line < lines.size() && !starts(line)); line++) {
            String code = code(lines.get(line));
            head.append(code).append('\n');
            for (char sign : code.replaceAll("\"[^\"]*\"|'[^']*'", "").toCharArray()) {
                open += "([{".indexOf(sign) >= 0 ? 1 : ")]}".indexOf(sign) >= 0 ? -1 : 0;
            }
        }
        return head + (head.toString().strip().endsWith(":") ? "    pass\n" : "");
    }

    private boolean starts(int line) {
        return START.matcher(lines.get(line)).matches();
    }

    private static String code(String line) {
        Matcher beside = BESIDE.matcher(line);
        return beside.matches() ? line.substring(0, beside.start(1) - 1) : line;
    }

    private String comment(int line) {
        int from = line;
        while (from > 0 && lines.get(from - 1).startsWith("#")) {
            from--;
        }
        return lines.subList(from, line + 1).stream()
                .map(BESIDE::matcher)
                .filter(Matcher::matches)
                .map(comment -> comment.group(1).strip())
                .collect(Collectors.joining(" "));
    }

    private DeclaredName describe(Declaration declaration, String comment, Source at) {
        if (declaration instanceof Declaration.Field field) {
            Token holder = field.holder();
            return new DeclaredName(
                    Role.valueOf(field.keyword().toUpperCase(Locale.ROOT)),
                    holder == null ? null : holder.text(),
                    field.name(),
                    type(field.type(), field.value()),
                    plain(field.value(), at.line() - 1),
                    field.names().stream()
                            .map(name -> new DeclaredName(
                                    Role.PARAMETER,
                                    null,
                                    name.name().text(),
                                    type(name.type(), null),
                                    null,
                                    List.of(),
                                    "",
                                    at))
                            .toList(),
                    comment,
                    at);
        } else if (declaration instanceof Declaration.Function function) {
            List<DeclaredName> parameters = function.parameters().stream()
                    .map(parameter -> new DeclaredName(
                            Role.PARAMETER,
                            null,
                            parameter.name().text(),
                            type(parameter.type(), parameter.fallback()),
                            plain(parameter.fallback(), at.line() - 1),
                            List.of(),
                            "",
                            at))
                    .toList();
            Role role = Role.valueOf(function.role().name());
            return new DeclaredName(
                    role, null, function.name(), type(function.result(), null), null, parameters, comment, at);
        }
        Role role = declaration instanceof Declaration.OtherPack other
                ? Role.valueOf(other.link().name())
                : Role.DEFAULT;
        return new DeclaredName(role, null, declaration.name(), Type.Basic.VOID, null, List.of(), comment, at);
    }

    private Type type(@Nullable TypeName written, @Nullable Expr value) {
        try {
            return written != null
                    ? vocabulary.type(written)
                    : value == null
                            ? Type.Basic.UNKNOWN
                            : TypeFit.plain(LiteralTypes.guess(List.of(value), vocabulary));
        } catch (RuleMistake unknownType) {
            return Type.Basic.ERROR;
        }
    }

    private @Nullable Object plain(@Nullable Expr literal, int line) {
        try {
            return literal == null ? null : plain(ValueCoding.written(literal));
        } catch (RuleMistake notPlain) {
            return "= "
                    + code(lines.get(line))
                            .substring(code(lines.get(line)).indexOf(" = ") + 3)
                            .strip();
        }
    }

    static Object plain(Value value) {
        if (value instanceof Value.Entries mapping) {
            Map<String, Object> entries = new LinkedHashMap<>();
            mapping.entries().forEach(entry -> entries.put(entry.key(), plain(entry.value())));
            return entries;
        }
        return value instanceof Value.Items list
                ? list.items().stream().map(DeclarationSkimmer::plain).toList()
                : ((Value.Scalar) value).text();
    }
}
