package liege.editor.document;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import liege.model.Attribute;
import liege.model.Deck;
import liege.model.Kind;
import liege.model.Module;
import liege.model.Roster;
import liege.model.Source;
import org.jspecify.annotations.Nullable;

/** A roster or a deck, which the editor treats alike. */
public record KindSet(Page page, String name, List<String> owners, List<Kind> kinds, Source source) {
    public static Stream<KindSet> all(Module module) {
        return Stream.concat(
                module.rosters().stream()
                        .map(roster -> new KindSet(
                                new Page(Page.Sort.ROSTER, roster.id()),
                                roster.name(),
                                roster.owners(),
                                List.copyOf(roster.kinds()),
                                roster.source())),
                module.decks().stream()
                        .map(deck -> new KindSet(
                                new Page(Page.Sort.DECK, deck.id()),
                                deck.name(),
                                Stream.ofNullable(deck.owner()).toList(),
                                List.copyOf(deck.cards()),
                                deck.source())));
    }

    public boolean isDeck() {
        return page.sort() == Page.Sort.DECK;
    }

    /** The key that its rows are written under. */
    public String key() {
        return isDeck() ? "cards" : "pieces";
    }

    public Attribute.Subject subject() {
        return isDeck() ? Attribute.Subject.CARDS : Attribute.Subject.PIECES;
    }

    public Optional<Kind> kind(String id) {
        return kinds.stream().filter(kind -> kind.id().equals(id)).findFirst();
    }

    public @Nullable String back(Module module) {
        String id = page().id();
        return (isDeck()
                        ? module.decks().stream()
                                .filter(deck -> deck.id().equals(id))
                                .findFirst()
                                .map(Deck::back)
                        : module.rosters().stream()
                                .filter(roster -> roster.id().equals(id))
                                .findFirst()
                                .map(Roster::back))
                .orElse(null);
    }
}
