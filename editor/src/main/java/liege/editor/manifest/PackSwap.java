package liege.editor.manifest;

import static liege.editor.widget.EditorWords.say;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.editor.document.ChangeValue;
import liege.editor.document.CompoundEdit;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.ManifestText;
import liege.editor.document.WriteText;
import liege.editor.form.ValueForm;
import liege.editor.start.StarterGame;
import liege.engine.PackReference;
import liege.model.Module;
import liege.model.Scenario;
import liege.rules.check.DeclaredName;
import liege.yaml.ModuleFiles;

/** Which packs go and which come when one mechanism takes the place of others, so that the game still plays. */
record PackSwap(String id, Set<String> going, List<PackReference.Pack> coming) {
    /** These move their forces themselves. */
    private static final List<String> MARCHING = List.of("activate-leaders", "point-to-point");

    static PackSwap of(PackReference manual, String id, Collection<String> replaced) {
        Set<String> going = new LinkedHashSet<>(replaced);
        List<String> activation = used(manual, PackGroup.ACTIVATION.alternatives());
        boolean moves = !used(manual, PackGroup.MOVEMENT.alternatives()).isEmpty();
        List<String> wanted = new ArrayList<>(List.of(id));
        if (id.equals("phases")) {
            going.addAll(activation);
        } else if (id.equals("card-driven") && activation.isEmpty() && moves) {
            wanted.add("activate-spaces");
        } else if (id.equals("odds-combat") || id.equals("fire-combat")) {
            wanted.add("retreat");
        }
        if (MARCHING.contains(id)) {
            going.addAll(used(manual, List.of("unit-movement")));
        } else if (!Collections.disjoint(going, MARCHING) && !moves) {
            wanted.add("unit-movement");
        }
        return new PackSwap(id, withDependants(manual, going), withNeeds(manual, wanted));
    }

    /** The packs in use that do the same job as this one. */
    static List<String> alternatives(PackReference manual, String id) {
        List<String> alternatives = PackGroup.of(id).alternatives();
        return alternatives.contains(id) ? used(manual, alternatives) : List.of();
    }

    /** The packs in use that cannot work together with this one, or with what it brings. */
    static List<String> rivals(PackReference manual, String id) {
        Set<String> brought = named(manual, withNeeds(manual, List.of(id)), DeclaredName.Role.INCLUDES);
        Set<String> barred = barredBy(manual, brought);
        return manual.packs().stream()
                .filter(PackReference.Pack::used)
                .filter(pack -> {
                    Set<String> theirs = named(manual, List.of(pack), DeclaredName.Role.INCLUDES);
                    return !Collections.disjoint(theirs, barred)
                            || !Collections.disjoint(barredBy(manual, theirs), brought);
                })
                .map(PackReference.Pack::id)
                .toList();
    }

    private static Set<String> barredBy(PackReference manual, Set<String> ids) {
        return ids.stream()
                .flatMap(id -> manual.pack(id).stream())
                .flatMap(pack -> pack.declared(DeclaredName.Role.EXCLUDES).stream())
                .map(DeclaredName::name)
                .collect(Collectors.toSet());
    }

    /** These packs, after all that they name in one way, and all that those name. */
    private static Set<String> named(PackReference manual, List<PackReference.Pack> packs, DeclaredName.Role role) {
        Set<String> seen = new HashSet<>();
        Set<String> found = new LinkedHashSet<>();
        packs.forEach(pack -> follow(manual, pack, role, seen, found));
        return found;
    }

    private static void follow(
            PackReference manual,
            PackReference.Pack pack,
            DeclaredName.Role role,
            Set<String> seen,
            Set<String> found) {
        if (seen.add(pack.id())) {
            pack.declared(role).stream()
                    .flatMap(other -> manual.pack(other.name()).stream())
                    .forEach(other -> follow(manual, other, role, seen, found));
            found.add(pack.id());
        }
    }

    /** Those that are off among some packs and their needs, the needs first. */
    static List<PackReference.Pack> withNeeds(PackReference manual, List<String> ids) {
        List<PackReference.Pack> packs =
                ids.stream().flatMap(id -> manual.pack(id).stream()).toList();
        return named(manual, packs, DeclaredName.Role.NEEDS).stream()
                .flatMap(id -> manual.pack(id).stream())
                .filter(pack -> !pack.used())
                .toList();
    }

    /** Some packs, and those in use that need them. */
    static Set<String> withDependants(PackReference manual, Collection<String> ids) {
        Set<String> going = new LinkedHashSet<>(ids);
        boolean more = true;
        while (more) {
            more = going.addAll(manual.packs().stream()
                    .filter(pack -> pack.used() && !Collections.disjoint(pack.needs(), going))
                    .map(PackReference.Pack::id)
                    .toList());
        }
        return going;
    }

    private static List<String> used(PackReference manual, List<String> ids) {
        return ids.stream()
                .filter(id -> manual.pack(id).filter(PackReference.Pack::used).isPresent())
                .toList();
    }

    /** One step, which also declares the new packs' attributes and adds any deck or table that they cannot start without. */
    Edit edit(Module module, ModuleFiles files) {
        List<Edit> edits = new ArrayList<>();
        edits.add(ManifestText.edit("", text -> {
            PackSwitch.undeclared(module, coming).forEach(text::add);
            coming.forEach(pack -> text.add(List.of("packs", pack.id()), Map.of()));
            going.forEach(pack -> text.remove(List.of("packs", pack), ValueForm.label(pack)));
        }));
        StarterGame.supplies(id, module).ifPresent(supplies -> {
            edits.add(ManifestText.edit(
                    "", text -> text.put(List.of("packs", id), supplies.setting(), supplies.value())));
            if (Stream.of("", ModuleFiles.BASE).noneMatch(layer -> files.has(layer + supplies.mainFile()))) {
                supplies.files().entrySet().stream()
                        .filter(file -> !files.has(file.getKey()))
                        .forEach(file -> edits.add(new WriteText("", file.getKey(), file.getValue())));
            }
        });
        for (Scenario scenario : module.scenarios()) {
            scenario.packs().stream()
                    .filter(use -> going.contains(use.id()))
                    .forEach(use -> edits.add(
                            new ChangeValue("", scenario.source(), List.of("packs"), KeyChange.of(use.id(), null))));
        }
        return new CompoundEdit(say("Change to {0}", ValueForm.label(id)), edits);
    }
}
