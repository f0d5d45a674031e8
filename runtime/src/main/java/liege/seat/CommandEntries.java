package liege.seat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import liege.engine.Tabletop;
import liege.engine.View;
import liege.model.CommandScript;
import liege.model.GameMap;
import liege.model.Pose;
import liege.model.Trait;

/** The entries for a module's own commands and buttons, which ask their questions and then act. */
public record CommandEntries(FreeTableSeat hand, Prompts prompts) {
    /** A command as one piece has it; a button has no handle. */
    private record Offer(CommandMenu menu, String handle, Pose pose) {
        Trait.Command command() {
            return menu.command();
        }

        boolean allowed() {
            return pose.workedOut().allows(command().id());
        }
    }

    /** The table's buttons, but for those of decks. If several maps have some, each map's are in a submenu. */
    public List<MenuEntry> toolbar() {
        List<MenuEntry> entries = new ArrayList<>(buttons(""));
        List<GameMap> maps = hand.kit.module().maps().stream()
                .filter(map -> !buttons(map.id()).isEmpty())
                .toList();
        for (GameMap map : maps) {
            entries.addAll(
                    maps.size() == 1
                            ? buttons(map.id())
                            : List.of(MenuEntry.group(
                                    "buttons:" + map.id(), hand.kit.names().text(map.name()), buttons(map.id()))));
        }
        return MenuEntry.withDistinctKeys(entries, new HashSet<>(Set.of("ctrl Z", "ctrl S")));
    }

    /** Those that belong to a map or to a deck's pile. */
    List<MenuEntry> buttons(String place) {
        Tabletop table = hand.view().table();
        Pose shown = Pose.PLAIN.shown(Map.of(), table == null ? Pose.WorkedOut.NOTHING : table.buttons());
        return merged(List.of(CommandMenu.of(hand.kit.module().table().script().buttons(), shown.workedOut()).stream()
                .filter(menu -> menu.command().script().place().equals(place))
                .map(menu -> new Offer(menu, "", shown))
                .toList()));
    }

    List<MenuEntry> of(List<View.Piece> pieces) {
        return merged(pieces.stream()
                .map(piece -> CommandMenu.of(
                                hand.trait(piece).commands(), piece.pose().workedOut())
                        .stream()
                        .map(menu -> new Offer(menu, piece.handle(), piece.pose()))
                        .toList())
                .toList());
    }

    MenuEntry of(View.Piece piece, Trait.Command command) {
        return entry(List.of(new Offer(new CommandMenu(command, List.of()), piece.handle(), piece.pose())));
    }

    /** Commands of one name and key are one entry, though different kinds may have different ids for it. */
    private List<MenuEntry> merged(List<List<Offer>> menus) {
        Map<List<Object>, List<Offer>> alike = new LinkedHashMap<>();
        for (List<Offer> menu : menus) {
            Map<List<Object>, Integer> met = new HashMap<>();
            for (Offer offer : menu) {
                List<Object> look = List.of(
                        offer.command().name(),
                        offer.command().key(),
                        offer.command().script().listed());
                alike.computeIfAbsent(List.of(look, met.merge(look, 1, Integer::sum)), unused -> new ArrayList<>())
                        .add(offer);
            }
        }
        List<MenuEntry> entries = new ArrayList<>();
        for (List<Offer> offers : alike.values()) {
            if (offers.get(0).command().script().gap()) {
                entries.add(MenuEntry.GAP);
            }
            entries.add(entry(offers));
        }
        return entries;
    }

    private MenuEntry entry(List<Offer> offers) {
        List<Offer> allowed = offers.stream().filter(Offer::allowed).toList();
        Offer first = allowed.isEmpty() ? offers.get(0) : allowed.get(0);
        Trait.Command command = first.command();
        String name = (first.handle().isEmpty() ? "button:" : "command:") + command.id();
        String text = hand.kit.names().text(command.name());
        List<CommandScript.Question> asks = command.script().asks();
        List<MenuEntry> more = merged(allowed.stream()
                .map(offer -> offer.menu().entries().stream()
                        .map(entry -> new Offer(entry, offer.handle(), offer.pose()))
                        .toList())
                .toList());
        if (asks.size() == 1 && !asks.get(0).choices().isEmpty() && !allowed.isEmpty()) {
            more = asks.get(0).choices().stream()
                    .map(choice -> new MenuEntry(
                            "choice:" + choice,
                            hand.kit.names().text(choice),
                            "",
                            () -> give(allowed, CommandScript.joined(List.of(choice)))))
                    .toList();
        }
        String reason =
                hand.kit.names().text(first.pose().workedOut().disabled().getOrDefault(command.id(), ""));
        Runnable run = allowed.isEmpty()
                ? () -> hand.refuse(reason.isEmpty() ? hand.say("That cannot be done now.") : reason)
                : first.menu().entries().isEmpty()
                        ? () -> answers(first).ifPresent(words -> give(allowed, words))
                        : () -> {};
        return new MenuEntry(
                name,
                text + (command.asks() && more.isEmpty() ? "…" : ""),
                command.key(),
                run,
                more,
                reason.isEmpty() ? hand.kit.names().text(command.script().tip()) : reason,
                !allowed.isEmpty(),
                command.script().listed());
    }

    private Optional<String> answers(Offer offer) {
        List<CommandScript.Question> asks = offer.command().script().asks();
        if (asks.isEmpty()) {
            return offer.command().asks()
                    ? prompts.text(hand.say("Label"), offer.pose().label())
                    : Optional.of("");
        }
        List<String> answers = new ArrayList<>();
        for (CommandScript.Question question : asks) {
            Optional<String> answer = prompts.text(
                    hand.kit.names().text(question.prompt())
                            + (question.choices().isEmpty() ? "" : " (" + String.join(", ", question.choices()) + ")"),
                    offer.pose().values().getOrDefault(question.value(), ""));
            if (answer.isEmpty()) {
                return answer;
            }
            answers.add(answer.get());
        }
        return Optional.of(CommandScript.joined(answers));
    }

    private void give(List<Offer> offers, String words) {
        offers.stream()
                .collect(Collectors.groupingBy(
                        offer -> offer.command().id(),
                        LinkedHashMap::new,
                        Collectors.mapping(Offer::handle, Collectors.joining(","))))
                .forEach((id, handles) -> hand.act(
                        ((handles.isEmpty() ? "press " : "command " + handles + " ") + id + " " + words).strip()));
    }
}
