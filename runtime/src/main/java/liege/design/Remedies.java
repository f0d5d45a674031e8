package liege.design;

import static liege.text.ProblemWords.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.engine.DesignSurvey;
import liege.engine.DesignSurvey.Flaw;
import liege.engine.DesignSurvey.Remedy;
import liege.model.Attribute;
import liege.model.Card;
import liege.model.Kind;
import liege.model.Module;
import liege.model.Repair;
import liege.model.Scenario;
import liege.model.Source;
import liege.model.Space;
import liege.model.Value;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/** Turns the repairs that packs ask for into changes of a module's text. */
record Remedies(Module module, AttributeFindings attributes) {
    private static final Source MANIFEST = Source.of(ModuleFiles.MANIFEST);

    List<Repair> of(Flaw flaw, DesignSurvey survey) {
        Optional<Kind> kind = module.kinds().stream()
                .filter(each -> each.id().equals(flaw.kind()))
                .findFirst();
        List<Object> values = flaw.remedies().stream()
                .filter(remedy -> remedy.sort() == Remedy.Sort.VALUE && remedy.value() instanceof String)
                .map(remedy -> Objects.requireNonNull(remedy.value()))
                .toList();
        return flaw.remedies().stream()
                .flatMap(remedy -> switch (remedy.sort()) {
                    case VALUE ->
                        kind.stream().map(each -> value(each, remedy.name(), Objects.requireNonNull(remedy.value())));
                    case SETTING -> setting(remedy, survey).stream();
                    case PACK -> pack(remedy.name(), Boolean.TRUE.equals(remedy.value())).stream();
                    case ATTRIBUTE -> attributes.standIns(remedy.name(), kind.orElse(null), values).stream();
                    case PLACE -> kind.stream().flatMap(each -> place(each, remedy.name(), remedy.value()));
                })
                .toList();
    }

    private Repair value(Kind kind, String id, Object value) {
        Attribute.Subject subject = AttributeValues.subject(kind);
        Optional<Attribute> declared = attributes.declared(subject, id);
        List<Repair.Change> changes =
                new ArrayList<>(declared.map(each -> AttributeFindings.roomFor(each, Set.of(value)))
                        .orElse(List.of(AttributeFindings.declaration(
                                subject, id, "type", value instanceof Integer ? "integer" : List.of(value)))));
        changes.add(new Repair.Put(
                kind.source(),
                List.of(
                        kind instanceof Card ? "cards" : "pieces",
                        kind.id(),
                        declared.map(Attribute::id).orElse(id)),
                value));
        return new Repair(say("Set \"{0}\" to {1}", id, value), changes);
    }

    /** A setting is changed where it is written, which may be a scenario. */
    private Optional<Repair> setting(Remedy remedy, DesignSurvey survey) {
        String[] parts = remedy.name().split("\\.", 2);
        Optional<Source> written = survey.packs().stream()
                .filter(use -> use.id().equals(parts[0]))
                .flatMap(use -> use.settings().entries().stream())
                .filter(entry -> entry.key().equals(parts[1]))
                .map(Value.Entry::source)
                .findFirst();
        Object value = remedy.value();
        Repair.Put change = new Repair.Put(written.orElse(MANIFEST), List.of("packs", parts[0], parts[1]), value);
        if (value == null) {
            return written.map(at -> new Repair(say("Clear \"{0}\"", parts[1]), change));
        }
        Object shown = value instanceof List<?> items
                ? items.stream().map(String::valueOf).collect(Collectors.joining(", "))
                : value;
        return Optional.of(new Repair(say("Set \"{0}\" to {1}", parts[1], shown), change));
    }

    /** Only a pack that the module lists itself, and that no scenario sets, is switched off. */
    private Optional<Repair> pack(String id, boolean on) {
        boolean listed = module.packs().stream().anyMatch(use -> use.id().equals(id));
        boolean set = module.scenarios().stream()
                .flatMap(scenario -> scenario.packs().stream())
                .anyMatch(use -> use.id().equals(id));
        return listed == on || set
                ? Optional.empty()
                : Optional.of(new Repair(
                        on ? say("Switch on {0}", id) : say("Switch off {0}", id),
                        new Repair.Put(MANIFEST, List.of("packs", id), on ? Map.of() : null)));
    }

    /** A scenario that extends another would lose what it inherits in that space. */
    private Stream<Repair> place(Kind kind, String space, @Nullable Object owner) {
        Scenario main = module.scenarios().get(0);
        boolean shared = module.rosters().stream()
                .anyMatch(roster -> roster.owners().size() > 1 && roster.kinds().contains(kind));
        Object item = shared && owner != null
                ? new TreeMap<>(Map.of("piece", kind.id(), "owner", owner)).descendingMap()
                : kind.id();
        return module.spaces().stream()
                .filter(each -> each.id().equals(space)
                        && main.parent() == null
                        && !main.source().file().equals(ModuleFiles.MANIFEST))
                .map(Space::name)
                .map(name -> new Repair(
                        say("Set it up at {0}", name),
                        new Repair.Append(main.source(), List.of("setup", space), item)));
    }
}
