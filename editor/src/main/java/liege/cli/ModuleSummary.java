package liege.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.model.GameMap;
import liege.model.Kind;
import liege.model.Module;
import liege.model.PackUse;
import liege.model.ResultTable;
import liege.model.Roster;
import liege.model.RuleData;
import liege.model.RulesFile;
import liege.model.Scenario;
import liege.model.Seat;
import liege.model.Table;
import liege.model.Track;

/** A module in a few lines, for a person. */
final class ModuleSummary {
    private ModuleSummary() {}

    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : noun.endsWith("x") ? "es" : "s");
    }

    static List<String> of(Module module) {
        List<String> lines = new ArrayList<>();
        lines.add(module.title() + " (" + module.id() + " " + module.version() + ")");
        if (!module.description().isBlank()) {
            lines.add(module.description().strip());
        }
        lines.add("");
        list(lines, "Seats", module.seats().stream().map(Seat::id));
        list(lines, "Languages", module.languages().stream());
        list(lines, "Scenarios", module.scenarios().stream().map(Scenario::id));
        list(lines, "Options", module.options().stream().map(option -> option.id() + "=" + option.fallback()));
        list(lines, "Packs", module.packs().stream().map(PackUse::id));
        list(lines, "Rules", module.rules().stream().map(RulesFile::path));
        list(lines, "Tables", module.ruleData().tables().stream().map(ResultTable::id));
        list(lines, "Events", module.ruleData().events().stream().map(RuleData.Event::id));
        for (GameMap map : module.maps()) {
            list(
                    lines,
                    "Map " + map.id(),
                    Stream.of(
                                    count(map.spaces().size(), "space"),
                                    count(map.connections().size(), "connection"),
                                    count(map.boxes().size(), "box"),
                                    count(map.tracks().size(), "track"))
                            .filter(part -> !part.startsWith("0 ") || part.endsWith("spaces")));
        }
        for (Roster roster : module.rosters()) {
            String owners = roster.owners().isEmpty() ? "" : ", for " + String.join(" and for ", roster.owners());
            lines.add("Roster " + roster.id() + ": " + kinds(roster.kinds(), "piece") + owners);
        }
        module.decks().forEach(deck -> lines.add("Deck " + deck.id() + ": " + kinds(deck.cards(), "card")));
        table(lines, module.table());
        return lines;
    }

    private static void table(List<String> lines, Table table) {
        if (!table.traits().isEmpty()) {
            lines.add("Traits: " + table.traits().size() + ", with "
                    + count(
                            table.traits().stream()
                                    .mapToLong(trait -> trait.commands().size())
                                    .sum(),
                            "command") + " and "
                    + count(
                            table.traits().stream()
                                    .mapToLong(trait -> trait.states().size())
                                    .sum(),
                            "state") + ", for " + count(table.byKind().size(), "kind"));
        }
        list(
                lines,
                "Decks on maps",
                table.decks().stream()
                        .filter(pile -> pile.map() != null)
                        .map(pile -> pile.deck() + " on " + pile.map()));
        list(
                lines,
                "Private maps",
                table.maps().stream().filter(mat -> mat.owner() != null).map(mat -> mat.map() + " of " + mat.owner()));
        list(lines, "Palette", table.palette().stream().map(Table.Page::id));
        list(lines, "Dice", table.dice().stream().map(Table.Dice::id));
        list(lines, "Counters", table.counters().stream().map(Track::id));
        list(lines, "Phases", Stream.ofNullable(table.turn()).flatMap(turn -> turn.phases().stream()));
        list(lines, "Charts", table.charts().stream().map(Table.Chart::id));
    }

    private static String kinds(List<? extends Kind> kinds, String noun) {
        return count(kinds.stream().mapToLong(Kind::count).sum(), noun) + " of " + count(kinds.size(), "kind");
    }

    private static void list(List<String> lines, String heading, Stream<String> items) {
        String all = items.collect(Collectors.joining(", "));
        if (!all.isEmpty()) {
            lines.add(heading + ": " + all);
        }
    }
}
