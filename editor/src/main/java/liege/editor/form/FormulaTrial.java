package liege.editor.form;

import static liege.editor.widget.EditorWords.say;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.editor.document.RulesWord;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.load.Loaded;
import liege.model.Problem;
import liege.rules.type.Type;
import liege.rules.type.TypeFit;
import liege.text.Words;
import liege.yaml.ModuleFiles;
import liege.yaml.YamlEditor;

/**
 * Works a formula out in a scenario's opening position. The formula becomes an event of a copy of the module, so it is the
 * real rules that answer.
 *
 * @param chosen the example for some of the names: an id, or for a piece its kind, or for a connection the space that it leads to
 */
record FormulaTrial(
        ModuleFiles files, String scenario, FieldInput.Formula wanted, String formula, Map<String, String> chosen) {
    private static final String FILE = "rules/formula-trial";
    private static final String MARK = "¤";

    /**
     * @param value empty if there is none
     * @param mistaken whether the formula itself is at fault
     */
    record Outcome(String value, String sentence, boolean mistaken) {}

    /** The names that a formula uses. */
    static List<Type.Name> used(String formula, List<Type.Name> names) {
        List<String> words = RulesWord.all(formula).stream()
                .filter(word -> !formula.startsWith(".", word.start() - 1))
                .map(RulesWord::text)
                .toList();
        return names.stream().filter(name -> words.contains(name.name())).toList();
    }

    /** This compiles the rules, so it is not for the event thread. */
    Outcome run() {
        List<Type.Name> names = used(formula, wanted.names());
        if (!TypeFit.known(wanted.result())
                || names.stream().anyMatch(name -> example(name).isEmpty())) {
            return new Outcome("", say("This formula has a value only during a game."), false);
        }
        YamlEditor event = new YamlEditor("");
        event.set(List.of("events", "formula-trial"), Map.of("on", "formula-trial", "gives", formula));
        Loaded loaded = Loaded.from(files.with(Map.of(
                FILE + ".yaml", event.text().getBytes(StandardCharsets.UTF_8),
                FILE + ".rules", rules(names).getBytes(StandardCharsets.UTF_8))));
        Optional<Problem> mistake = loaded.problems().stream()
                .filter(problem -> problem.isError() && problem.source().file().equals(FILE + ".yaml"))
                .findFirst();
        if (mistake.isPresent()) {
            return new Outcome("", Words.sentence(mistake.get().message()), true);
        } else if (loaded.rules().isEmpty()) {
            return new Outcome("", say("Its value shows once the module has no errors."), false);
        }
        try {
            Game game = loaded.rules().get().start(scenario, Map.of(), Seed.of(0));
            game.speak(Locale.getDefault().getLanguage());
            return outcome(
                    game.view(loaded.module().seats().get(0).id()).display().status());
        } catch (Refusal refusal) {
            return new Outcome("", refusal.reason(), false);
        }
    }

    private static Outcome outcome(List<String> status) {
        List<String> lines = status.stream()
                .filter(line -> line.startsWith(MARK))
                .map(line -> line.substring(1))
                .toList();
        if (lines.size() < 2) {
            return new Outcome("", say("It has no value for this example at the start of the game."), false);
        }
        String value = lines.get(1);
        return new Outcome(
                value,
                lines.get(0).isEmpty()
                        ? say("At the start of the game: {0}", value)
                        : say("For {0}: {1}", lines.get(0), value),
                false);
    }

    private String rules(List<Type.Name> names) {
        String acting = names.stream()
                .filter(name -> name.type().equals(Type.SEAT))
                .map(Type.Name::name)
                .findFirst()
                .orElse("seats[0]");
        String value = "formula_trial("
                + Stream.concat(Stream.of(acting), names.stream().map(Type.Name::name))
                        .collect(Collectors.joining(", "))
                + ")";
        return """
                hook formula_trial(acting_seat: seat%s) -> %s
                on displayed(onlooker):
                %s    status("¤%s")
                    answer = %s
                    status(%s)
                """.formatted(
                        names.stream().map(name -> ", " + name).collect(Collectors.joining()),
                        wanted.result().spelt(),
                        names.stream()
                                .map(name -> "    " + name.name() + " = "
                                        + example(name).orElseThrow() + "\n")
                                .collect(Collectors.joining()),
                        names.stream()
                                .map(name -> (name.type() instanceof Type.Basic || name.type() instanceof Type.Whole
                                                ? name.name() + " = "
                                                : "")
                                        + "{" + name.name() + "}")
                                .collect(Collectors.joining(", ")),
                        value,
                        wanted.result() == Type.Basic.BOOL
                                ? "\"¤%s\" if answer else \"¤%s\"".formatted(say("yes"), say("no"))
                                : "\"¤{answer}\"");
    }

    private Optional<String> example(Type.Name name) {
        Optional<String> given = Optional.ofNullable(chosen.get(name.name()));
        Optional<String> quoted = given.map(id -> '"' + id + '"');
        Type type = name.type() instanceof Type.ListOf list ? list.item() : name.type();
        String all = name.name().equals("card")
                ? "[piece(k) for k in kinds if k.deck]"
                : "(pieces() + [piece(k) for k in kinds])";
        Optional<String> one = Optional.ofNullable(
                switch (type.spelt()) {
                    case "piece" ->
                        quoted.map(kind -> "([p for p in pieces() if p.kind == " + kind + "] + [piece(" + kind + ")])")
                                        .orElse(all)
                                + "[0]";
                    case "link" ->
                        "[l for s in spaces for l in s.links"
                                + quoted.map(space -> " if l.end == " + space).orElse("") + "][0]";
                    case "seat", "space", "kind", "region", "track", "deck", "table" ->
                        quoted.map(id -> type.spelt() + "(" + id + ")").orElse(type.spelt() + "s[0]");
                    case "bool" -> given.orElse("True");
                    case "int" -> given.orElse("1");
                    default -> null;
                });
        return name.type() instanceof Type.ListOf ? one.map(item -> "[" + item + "]") : one;
    }
}
