package liege.editor.form;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import liege.editor.session.EditorSession;
import liege.engine.PackReference;
import liege.model.Attribute;
import liege.model.Source;
import liege.model.Value;
import liege.rules.check.DeclaredName;
import liege.rules.run.Vocabulary;
import liege.rules.type.Type;
import liege.rules.type.TypeFit;
import liege.table.EventSentences;

/** What a formula can speak of where it stands: its own names, their properties, and the game's variables and markers. */
final class FormulaTerms {
    private static final Type PIECES = new Type.ListOf(Type.PIECE);

    /** A term's properties are offered too if it is reached by one of these. */
    private static final List<String> LEADING_ON = List.of("space", "owner", "start", "end", "terrain");

    /** The rule language needs these, and a designer's formula hardly ever does. */
    private static final List<String> OBSCURE = List.of(
            "looks", "faces", "links", "border", "ahead", "event", "effects", "cards", "card", "supply", "out",
            "on_map", "table");

    private final EditorSession session;
    private final PackReference manual;
    private final List<Type.Name> names;
    private final Map<String, Type> terms = new LinkedHashMap<>();

    FormulaTerms(EditorSession session, List<Type.Name> names) {
        this.session = session;
        this.names = names;
        manual = session.manual();
        names.forEach(name -> add(name.name(), name.type(), 2));
        functions();
        if (names.stream().noneMatch(name -> name.type().equals(Type.SEAT))) {
            add("player()", Type.SEAT, 1);
        }
        variables()
                .filter(variable -> variable.holder() == null && !variable.at().inSharedPack())
                .forEach(variable -> terms.put(variable.name(), variable.type()));
        session.module()
                .tracks()
                .forEach(track -> terms.put(
                        "marker(\"" + track.id() + (track.perSeat() ? "\", " + seat() + ")" : "\")"), Type.INT));
        manual.properties().forEach((key, type) -> {
            if (key.startsWith("options.")) {
                terms.put(key, type);
            }
        });
        manual.choices(new Type.Id("lasting")).forEach(id -> terms.put("in_force(\"" + id + "\")", Type.Basic.BOOL));
    }

    /** The type of each term, by its text. */
    Map<String, Type> all() {
        return terms;
    }

    private Stream<DeclaredName> variables() {
        return manual.declared(DeclaredName.Role.VAR).stream()
                .filter(variable -> !variable.name().startsWith("_"));
    }

    private String seat() {
        return names.stream()
                .filter(name -> name.type().equals(Type.SEAT))
                .map(Type.Name::name)
                .findFirst()
                .orElse("player()");
    }

    private void add(String code, Type type, int depth) {
        terms.put(code, type);
        if (type.equals(PIECES)) {
            terms.put("len(" + code + ")", Type.INT);
            if (depth > 1) {
                attributesOfAny(code);
            }
        } else if (depth > 0) {
            properties(type).forEach((name, held) -> {
                if (!OBSCURE.contains(name)) {
                    add(code + "." + name, held, LEADING_ON.contains(name) ? depth - 1 : 0);
                }
            });
        }
    }

    private void attributesOfAny(String pieces) {
        session.module().attributes(Attribute.Subject.PIECES).forEach(attribute -> {
            String read = "u." + Vocabulary.name(attribute.id());
            String loop = " for u in " + pieces + ")";
            Type type = manual.properties().getOrDefault("piece" + read.substring(1), Type.Basic.ERROR);
            if (type == Type.Basic.BOOL) {
                terms.put("any(" + read + loop, type);
            } else if (type instanceof Type.Whole) {
                terms.put("sum(" + read + loop, type);
            } else if (type instanceof Type.Word word) {
                word.words().forEach(each -> terms.put("any(" + read + " == \"" + each + '"' + loop, Type.Basic.BOOL));
            }
        });
    }

    /** What may follow a dot. */
    Map<String, Type> properties(Type holder) {
        Map<String, Type> found = new LinkedHashMap<>();
        String start = holder.spelt() + ".";
        manual.properties().forEach((key, type) -> {
            if (key.startsWith(start)) {
                found.put(key.substring(start.length()), type);
            }
        });
        variables()
                .filter(variable -> start.equals(variable.holder() + "."))
                .forEach(variable -> found.put(variable.name(), variable.type()));
        return found;
    }

    /** The packs' functions that have a wording, and the module's own, for each name that could be their first argument. */
    private void functions() {
        EventSentences sentences = session.sentences();
        Stream.concat(manual.declared(DeclaredName.Role.DEF).stream(), manual.declared(DeclaredName.Role.HOOK).stream())
                .filter(function -> TypeFit.known(function.type()))
                .forEach(function -> {
                    List<Type> wanted = function.parameters().stream()
                            .map(DeclaredName::type)
                            .toList();
                    if (sentences.hasWordsFor(function.name(), wanted.size())
                            || (!function.at().inSharedPack()
                                    && !function.name().startsWith("_"))) {
                        arguments(wanted)
                                .forEach(list -> terms.put(
                                        function.name() + "(" + String.join(", ", list) + ")", function.type()));
                    }
                });
    }

    private List<List<String>> arguments(List<Type> wanted) {
        List<String> rest = new ArrayList<>();
        wanted.stream().skip(1).forEach(type -> named(type).findFirst().ifPresent(rest::add));
        return wanted.isEmpty()
                ? List.of(List.of())
                : named(wanted.get(0))
                        .map(first ->
                                Stream.concat(Stream.of(first), rest.stream()).toList())
                        .filter(list -> Set.copyOf(list).size() == wanted.size())
                        .toList();
    }

    private Stream<String> named(Type type) {
        return type.equals(Type.SEAT)
                ? Stream.of(seat())
                : names.stream()
                        .filter(name -> name.type().spelt().equals(type.spelt()))
                        .map(Type.Name::name);
    }

    /** The things of a type in quotation marks, and then the terms that give one. */
    List<PickerOption> values(Type type) {
        Type item = TypeFit.core(type);
        Stream<PickerOption> things = ValueInputs.options(item, session).stream()
                .map(thing -> new PickerOption('"' + thing.id() + '"', thing.name(), thing.colour()));
        return Stream.concat(
                        things,
                        terms.keySet().stream()
                                .filter(code -> List.of(type.spelt(), item.spelt())
                                        .contains(typeOf(code).spelt()))
                                .map(this::option))
                .toList();
    }

    /** A term that is not among these can only be asked yes or no. */
    Type typeOf(String code) {
        return terms.getOrDefault(code, Type.Basic.ERROR);
    }

    PickerOption option(String code) {
        return new PickerOption(code, words(session, "= " + code, typeOf(code) == Type.Basic.BOOL));
    }

    /** The type of a name with properties after it, such as {@code unit.space}. */
    Optional<Type> typeOfPath(String path) {
        int dot = path.lastIndexOf('.');
        return Optional.ofNullable(terms.get(path))
                .or(() -> dot < 0
                        ? Optional.empty()
                        : typeOfPath(path.substring(0, dot))
                                .map(holder -> properties(holder).get(path.substring(dot + 1))));
    }

    static String words(EditorSession session, String formula, boolean question) {
        Value.Scalar written = new Value.Scalar(formula, Source.of(""));
        return question
                ? session.sentences().condition(written)
                : session.sentences().value(written);
    }
}
