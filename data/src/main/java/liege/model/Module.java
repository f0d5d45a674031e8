package liege.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A whole game. Every list is in the order written, files by name.
 *
 * @param attributes the declarations, for every subject
 * @param scenarios at least one, the main one first; a module without scenario files has an empty one, {@code main}
 * @param translations by language, then by the text in the first language
 */
public record Module(
        String id,
        String version,
        String title,
        String description,
        String credits,
        List<String> languages,
        List<Seat> seats,
        List<GameOption> options,
        Map<String, List<Term>> lists,
        List<Attribute> attributes,
        List<PackUse> packs,
        List<GameMap> maps,
        List<Roster> rosters,
        List<Deck> decks,
        List<Layout> layouts,
        List<Scenario> scenarios,
        List<RulesFile> rules,
        RuleData ruleData,
        Map<String, Map<String, String>> translations,
        Table table) {

    /** The tracks of all maps, then the free table's counters. */
    public List<Track> tracks() {
        return Stream.concat(maps.stream().flatMap(map -> map.tracks().stream()), table.counters().stream())
                .toList();
    }

    /** The spaces of all maps. */
    public List<Space> spaces() {
        return maps.stream().flatMap(map -> map.spaces().stream()).toList();
    }

    /** All piece kinds, then all cards. */
    public List<Kind> kinds() {
        return Stream.<Kind>concat(
                        rosters.stream().flatMap(roster -> roster.kinds().stream()),
                        decks.stream().flatMap(deck -> deck.cards().stream()))
                .toList();
    }

    public List<Attribute> attributes(Attribute.Subject subject) {
        return attributes.stream()
                .filter(attribute -> attribute.subject() == subject)
                .toList();
    }

    public Optional<Scenario> scenario(String scenarioId) {
        return scenarios.stream()
                .filter(scenario -> scenario.id().equals(scenarioId))
                .findFirst();
    }

    /** The map that a game of this scenario shows first. */
    public Optional<GameMap> mainMap(String scenarioId) {
        String own = scenario(scenarioId).map(Scenario::mainMap).orElse(null);
        return mapsInPlay(scenarioId).stream()
                .filter(map -> own == null || map.id().equals(own))
                .findFirst();
    }

    /** The maps, without the boards that this game has passed over. One that was chosen stands where the usual one did. */
    public List<GameMap> mapsInPlay() {
        return mapsInPlay(table);
    }

    /** Likewise for a game of a scenario, in a module that is not {@link #under} one. */
    public List<GameMap> mapsInPlay(String scenarioId) {
        return mapsInPlay(table.using(scenario(scenarioId).map(Scenario::maps).orElse(List.of())));
    }

    private List<GameMap> mapsInPlay(Table laid) {
        Map<String, GameMap> byId = new LinkedHashMap<>();
        maps.forEach(map -> byId.put(map.id(), map));
        return Stream.concat(
                        byId.keySet().stream().limit(1), byId.keySet().stream().sorted(NaturalOrder::compare))
                .map(id -> laid.mat(id).map(Table.Mat::insteadOf).orElse(id))
                .distinct()
                .map(byId::get)
                .toList();
    }

    /** This module with the scenario's changes to spaces, pieces, cards, option defaults and pack settings. */
    public Module under(Scenario scenario) {
        return new Overlay(scenario).over(this);
    }
}
