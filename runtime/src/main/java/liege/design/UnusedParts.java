package liege.design;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.engine.DesignSurvey;
import liege.model.Card;
import liege.model.Deck;
import liege.model.GameOption;
import liege.model.Kind;
import liege.model.Module;
import liege.model.Placement;
import liege.model.Problem;
import liege.model.Repair;
import liege.model.ResultTable;
import liege.model.RuleData;
import liege.model.Source;
import liege.model.Track;
import liege.rules.run.Vocabulary;

/** Finds the pieces, decks, tracks, tables, options, variables and events that no rule can come to. */
record UnusedParts(Module module, NamedWords named, AttributeFindings attributes, List<DesignSurvey> surveys) {
    List<Problem> findings() {
        List<Problem> found = new ArrayList<>();
        Set<String> placed = module.scenarios().stream()
                .flatMap(scenario -> scenario.setup().stream())
                .map(Placement::kind)
                .collect(Collectors.toSet());
        for (Deck deck : named.names("decks") ? List.<Deck>of() : module.decks()) {
            if (!named.names(deck.id())
                    && deck.cards().stream().noneMatch(card -> named.names(card.id()) || placed.contains(card.id()))) {
                found.add(Problem.warning(
                        deck.source(),
                        say("no rule draws from the deck {0}, so its cards can never be played", deck.name())));
            }
        }
        Set<String> made = Stream.concat(
                        module.kinds().stream(), module.scenarios().stream().flatMap(each -> each.kinds().stream()))
                .filter(kind -> kind.count() > 0)
                .map(Kind::id)
                .collect(Collectors.toSet());
        for (Kind kind : named.names("create") ? List.<Kind>of() : module.kinds()) {
            if (!made.contains(kind.id())) {
                List<String> keys = List.of(kind instanceof Card ? "cards" : "pieces", kind.id(), "count");
                found.add(Problem.warning(
                                kind.source(), say("{0} never enters play, since its count is 0", kind.name()))
                        .mendedBy(List.of(new Repair(
                                say("Set \"{0}\" to {1}", "count", 1), new Repair.Put(kind.source(), keys, 1)))));
            }
        }
        for (Track track : named.names("tracks") ? List.<Track>of() : module.tracks()) {
            if (!named.names(track.id())) {
                found.add(Problem.warning(track.source(), say("no rule moves or reads the track {0}", track.name())));
            }
        }
        for (ResultTable table : named.names("tables")
                ? List.<ResultTable>of()
                : module.ruleData().tables()) {
            if (!named.names(table.id())) {
                found.add(Problem.warning(table.source(), say("no rule rolls on the table {0}", table.name())));
            }
        }
        for (GameOption option : module.options()) {
            if (!named.names(option.id()) && !attributes.shows(option.id())) {
                found.add(Problem.warning(
                                option.source(),
                                say("nothing reads the option {0}, so it changes nothing", option.name()))
                        .mendedBy(
                                module.scenarios().stream()
                                                .anyMatch(each -> each.options().containsKey(option.id()))
                                        ? List.of()
                                        : List.of(deletion(option.source(), "options", option.id()))));
            }
        }
        module.ruleData().variables().stream().flatMap(this::variable).forEach(found::add);
        surveys.get(0).usage().idle().stream()
                .filter(at ->
                        surveys.stream().allMatch(each -> each.usage().idle().contains(at)))
                .forEach(at -> found.add(
                        Problem.warning(at, say("this never happens, since no pack in use comes to its hook"))));
        return found;
    }

    private Stream<Problem> variable(RuleData.GameVariable variable) {
        boolean preset = module.scenarios().stream()
                .anyMatch(scenario -> scenario.variables().get(variable.id()).isPresent());
        boolean changed =
                surveys.stream().anyMatch(survey -> survey.usage().changed().contains(Vocabulary.name(variable.id())));
        if (!named.names(variable.id())) {
            return Stream.of(Problem.warning(
                            variable.source(), say("no rule reads or changes the variable \"{0}\"", variable.id()))
                    .mendedBy(preset ? List.of() : List.of(deletion(variable.source(), "variables", variable.id()))));
        }
        return changed || preset || variable.fallback() != null
                ? Stream.empty()
                : Stream.of(Problem.warning(
                        variable.source(),
                        say("rules read the variable \"{0}\", but nothing ever gives it a value", variable.id())));
    }

    private static Repair deletion(Source file, String section, String id) {
        return new Repair(say("Delete \"{0}\"", id), new Repair.Put(file, List.of(section, id), null));
    }
}
