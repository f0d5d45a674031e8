package liege.editor.freetable;

import static liege.editor.widget.EditorWords.say;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import liege.editor.form.Form;
import liege.editor.session.EditorSession;
import liege.model.Automation.Reaction;
import liege.model.Automation.Reaction.Timing;
import liege.model.PieceOverlay;
import liege.model.Trait;

/** The sections of a trait that follow formulas. The table has values and reactions of its own too. */
enum AutomationPart {
    VALUES,
    OVERLAYS,
    REACTIONS,
    BANS;

    static Optional<AutomationPart> of(TableEntry entry) {
        return Stream.of(values())
                .filter(part -> entry.path().size() > 1
                        && entry.path().get(entry.path().size() - 2).equals(part.key()))
                .findFirst();
    }

    String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    String title() {
        return switch (this) {
            case VALUES -> say("Value");
            case OVERLAYS -> say("Overlay");
            case REACTIONS -> say("Reaction");
            case BANS -> say("Ban");
        };
    }

    static Stream<TableEntry> all(Trait trait) {
        return Stream.of(values())
                .flatMap(part -> part.ids(trait)
                        .distinct()
                        .map(id -> TableEntry.of(trait).under(part.key()).under(id, id)));
    }

    private Stream<String> ids(Trait trait) {
        Stream<Reaction> reactions = trait.automation().reactions().stream();
        return switch (this) {
            case VALUES -> trait.automation().values().stream().map(value -> value.name());
            case OVERLAYS -> trait.automation().overlays().stream().map(PieceOverlay::id);
            case REACTIONS ->
                reactions
                        .filter(each -> !List.of(Timing.BAN, Timing.HOLD, Timing.COMMAND)
                                .contains(each.timing()))
                        .map(Reaction::id);
            case BANS -> reactions.filter(each -> each.timing() == Timing.BAN).map(Reaction::id);
        };
    }

    /** Adds one to a section of a trait or of the table. A value goes by its name as it is typed. */
    void add(EditorSession session, TableEntry section, String name) {
        Map<String, Object> keys = switch (this) {
            case VALUES -> Map.of("start", 0);
            case OVERLAYS -> Map.of("text", name);
            case REACTIONS -> Map.of("on", section.part() == TablePart.TRAITS ? "move" : "start");
            case BANS -> Map.of("moves", true);
        };
        section.addUnnamed(session, name, this == VALUES, keys);
    }

    Form form(EditorSession session, TableEntry entry) {
        Form form = new Form(session, entry.name(), title());
        AutomationForms fields = new AutomationForms(session, form, entry);
        switch (this) {
            case VALUES -> fields.value();
            case REACTIONS -> fields.reaction();
            case BANS -> fields.ban();
            default ->
                fields.overlay(TableForms.find(
                        entry.trait(session.module()).orElseThrow().automation().overlays(), PieceOverlay::id, entry));
        }
        TableForms.ending(session, form, entry);
        return form;
    }
}
