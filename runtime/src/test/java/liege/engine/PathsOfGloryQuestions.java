package liege.engine;

import static liege.engine.PathsOfGloryFiles.JSON;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.model.Example;

/** Puts the questions on one position to the engine, through questions.rules, and words its answers as the referee does. */
final class PathsOfGloryQuestions {
    private static final String ASKER = "cp";

    private final ExampleGames games;
    private final Example position;
    private final Map<String, String> sides;
    private final JsonNode stacks;

    /** For each seat, the handle by which it knows each unit. */
    private final Map<String, Map<String, String>> handles = new HashMap<>();

    private ExampleGame played;

    PathsOfGloryQuestions(ExampleGames games, Example position, JsonNode stacks, Map<String, String> sides)
            throws Refusal {
        this.games = games;
        this.position = position;
        this.stacks = stacks;
        this.sides = sides;
        Game game = games.start(position).game;
        for (String seat : List.of("cp", "ap")) {
            Map<String, String> known = handles.computeIfAbsent(seat, any -> new HashMap<>());
            for (View.Place place : game.view(seat).places()) {
                JsonNode units = stacks.path(place.id());
                for (int n = 0; n < units.size(); n++) {
                    known.put(units.get(n).asText(), place.pieces().get(n).id());
                }
            }
        }
    }

    JsonNode answer(JsonNode question) throws Refusal {
        return JSON.valueToTree(
                switch (question.get("kind").asText()) {
                    case "supply" -> supply();
                    case "activation" -> activation(question.get("side").asText());
                    case "move" -> move(question.get("unit").asText());
                    case "fire" -> fire(question);
                    case "losses" -> losses(question);
                    case "retreat" -> retreat(question);
                    default ->
                        throw new IllegalArgumentException(question.get("kind").asText());
                });
    }

    private void ask(List<Integer> rolls, Object... words) throws Refusal {
        played = games.start(new Example(
                position.name(),
                position.rule(),
                position.language(),
                position.position(),
                position.variables(),
                position.decks(),
                position.deals(),
                rolls,
                0,
                position.steps(),
                position.source()));
        played.game.apply(ASKER, Stream.of(words).map(String::valueOf).collect(Collectors.joining(" ")));
        while (offered("go-on").size() == 1) {
            act("go-on");
        }
    }

    private void act(String action) throws Refusal {
        played.game.apply(played.toAct().get(0), action);
    }

    /** The arguments of each action on offer that has this verb. */
    private Set<String> offered(String verb) {
        return played.toAct().stream()
                .flatMap(seat -> played.game.choices(seat).stream())
                .filter(action -> (action + " ").startsWith(verb + " "))
                .map(action -> action.substring(verb.length()).strip())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private List<MatchResult> logged(String pattern) {
        Pattern line = Pattern.compile(pattern);
        return played.log().stream()
                .flatMap(text -> line.matcher(text).results())
                .toList();
    }

    private static List<String> names(JsonNode list) {
        return list.valueStream().map(JsonNode::asText).toList();
    }

    private String force(List<String> units) {
        return units.stream().map(handles.get(ASKER)::get).collect(Collectors.joining(","));
    }

    private String sideOf(String unit) {
        return sides.get(PathsOfGloryFiles.kindOf(unit));
    }

    private Set<String> supply() throws Refusal {
        List<String> units = List.copyOf(handles.get(ASKER).keySet());
        ask(null, "supply", force(units));
        return logged("^supplied (\\d+) no").stream()
                .map(line -> units.get(Integer.parseInt(line.group(1))))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private ObjectNode activation(String side) throws Refusal {
        ask(null, "activation", side);
        ObjectNode costs = JSON.createObjectNode();
        stacks.forEachEntry((space, units) -> {
            if (names(units).stream().map(this::sideOf).anyMatch(side::equals)) {
                costs.putNull(space);
            }
        });
        played.game.view(side).actions().stream()
                .filter(action -> action.text().matches("activate-for \\S+ movement"))
                .forEach(action -> costs.put(action.text().split(" ")[1], Integer.parseInt(action.note())));
        return costs;
    }

    private Set<String> move(String unit) throws Refusal {
        ask(null, "movement", sideOf(unit));
        String handle = handles.get(sideOf(unit)).get(unit);
        if (offered("select").contains(handle)) {
            act("select " + handle);
        }
        return offered("go");
    }

    private ObjectNode fire(JsonNode question) throws Refusal {
        List<String> attackers = names(question.get("attackers"));
        ask(
                question.get("dice").valueStream().map(JsonNode::asInt).toList(),
                "fire",
                force(attackers),
                question.get("target").asText());
        ObjectNode answer = JSON.createObjectNode();
        for (MatchResult line : logged("fires with (\\d+) on (\\w+), column (\\S+): a roll of \\d+ inflicts (\\d+)")) {
            answer.putObject(answer.isEmpty() ? "attacker" : "defender")
                    .put("combat", Integer.parseInt(line.group(1)))
                    .put("table", line.group(2))
                    .put("column", line.group(3))
                    .put("inflicts", Integer.parseInt(line.group(4)));
        }
        return answer;
    }

    private Set<String> losses(JsonNode question) throws Refusal {
        String force = force(names(question.get("units")));
        int number = question.get("loss_number").asInt();
        if (question.get("role").asText().equals("attacker")) {
            ask(null, "attacker-pays", force, number);
        } else if (force.isEmpty()) {
            ask(null, "fort-pays", number, question.get("space").asText());
        } else {
            ask(null, "defender-pays", force, number, question.get("space").asText());
        }
        Set<String> ends = new TreeSet<>();
        tryEveryLoss(ends, new TreeSet<>(), List.of());
        return ends;
    }

    /** The same steps in another order lead to the same place, unless they change who gets which replacement. */
    private void tryEveryLoss(Set<String> ends, Set<String> seen, List<String> taken) throws Refusal {
        if (played.result() != null) {
            ends.add(endState());
        } else if (seen.add(taken.stream().sorted().toList() + " "
                + logged(".* takes the place of .*").stream()
                        .map(MatchResult::group)
                        .toList())) {
            int length = played.game.length();
            for (String unit : offered("lose")) {
                act("lose " + unit);
                tryEveryLoss(
                        ends,
                        seen,
                        Stream.concat(taken.stream(), Stream.of(unit)).toList());
                played.game.rewind(length);
            }
        }
    }

    private String endState() {
        List<String> words = new ArrayList<>();
        for (MatchResult line : logged("^stands \\d+ (\\w+) (\\w+) (\\w+)")) {
            String face = line.group(3).equals("yes") ? "full" : "reduced";
            words.add(line.group(1).equals("no") ? "gone" : line.group(2).equals("yes") ? "corps-" + face : face);
        }
        logged("^fell yes").forEach(line -> words.add("fort-destroyed"));
        return String.join(" ", words);
    }

    private ObjectNode retreat(JsonNode question) throws Refusal {
        List<String> attackers = names(question.get("attackers"));
        String target = question.get("target").asText();
        ask(
                null,
                "retreat",
                force(attackers),
                target,
                question.get("defender_loss_number"),
                question.get("attacker_loss_number"));
        int distance = Integer.parseInt(logged("^distance (\\d+)").get(0).group(1));
        ObjectNode answer = JSON.createObjectNode().put("distance", distance);
        if (distance > 0) {
            answer.put("may_cancel", !offered("stand").isEmpty());
            if (!offered("give-way").isEmpty()) {
                act("give-way");
            }
            ObjectNode spaces = answer.putObject("first_spaces");
            int length = played.game.length();
            for (String unit : names(stacks.path(target))) {
                if (!offered("withdraw").isEmpty()) {
                    act("withdraw " + handles.get(sideOf(unit)).get(unit));
                }
                // One that is trapped is lost with no question, and the next is then asked.
                boolean lost =
                        played.pieces(target).size() < stacks.path(target).size();
                spaces.set(unit, JSON.valueToTree(lost ? Set.of() : offered("retreat")));
                played.game.rewind(length);
            }
        }
        return answer;
    }
}
