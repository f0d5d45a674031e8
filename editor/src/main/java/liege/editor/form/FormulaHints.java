package liege.editor.form;

import static liege.editor.widget.EditorWords.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import liege.editor.session.EditorSession;
import liege.rules.check.DeclaredName;
import liege.rules.type.Type;
import liege.rules.type.TypeFit;

/** What could be typed next in a formula. Its names have known types, so only what fits is offered. */
record FormulaHints(EditorSession session, List<Type.Name> names) {
    private static final int LOOKED_AT = 200;
    private static final Pattern NAME = Pattern.compile("(?:([\\p{L}\\p{N}_.()]*)\\.)?([\\p{L}\\p{N}_]*)$");
    private static final Pattern COMPARED =
            Pattern.compile("([\\p{L}\\p{N}_.]+) *(?:==|!=|(?:not )?in) *[\\[\"\\p{L}\\p{N}, -]*$");

    /** The hints after a formula's text up to the caret. */
    Completions.Hints after(String text) {
        FormulaTerms terms = new FormulaTerms(session, names);
        Map<String, String> offered = new LinkedHashMap<>();
        String line = text.substring(Math.max(0, text.length() - LOOKED_AT));
        if (text.chars().filter(sign -> sign == '"').count() % 2 == 1) {
            Matcher compared = COMPARED.matcher(line);
            Optional<Type> wanted =
                    compared.find() ? terms.typeOfPath(compared.group(1)).map(TypeFit::core) : Optional.empty();
            wanted.map(List::of)
                    .orElseGet(() -> session.manual().ids().keySet().stream()
                            .<Type>map(Type.Id::new)
                            .toList())
                    .forEach(type -> ValueInputs.options(type, session)
                            .forEach(thing -> offered.putIfAbsent(thing.id() + '"', thing.name())));
            return Completions.Hints.among(offered, text.substring(text.lastIndexOf('"') + 1), true);
        }
        Matcher name = NAME.matcher(line);
        String typed = name.find() ? name.group(2) : "";
        String holder = name.group(1);
        if (holder != null) {
            String path = holder.replaceFirst("^.*\\((?!\\))", "");
            // An unknown name is most often that of a loop over pieces.
            Type type = path.equals("options")
                    ? new Type.Id(path)
                    : terms.typeOfPath(path).orElse(Type.PIECE);
            terms.properties(type)
                    .keySet()
                    .forEach(property -> offered.put(
                            property, terms.option(path + "." + property).name()));
        } else {
            terms.all().keySet().stream()
                    .filter(code -> !code.contains("."))
                    .forEach(code -> offered.put(code, terms.option(code).name()));
            session.manual().declared(DeclaredName.Role.DEF).stream()
                    .filter(function ->
                            TypeFit.known(function.type()) && !function.name().startsWith("_"))
                    .forEach(function -> offered.putIfAbsent(function.name() + "(", function.description()));
            List.of(
                            "options",
                            "seats",
                            "spaces",
                            "True",
                            "False",
                            "None",
                            "len(",
                            "any(",
                            "all(",
                            "sum(",
                            "min(",
                            "max(",
                            "pieces(",
                            "marker(",
                            "distance(")
                    .forEach(word -> offered.putIfAbsent(word, say("built in")));
        }
        return Completions.Hints.among(offered, typed, holder != null || typed.length() > 2);
    }
}
