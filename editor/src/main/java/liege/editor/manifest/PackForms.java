package liege.editor.manifest;

import static liege.editor.widget.EditorWords.say;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.editor.document.ChangeValue;
import liege.editor.document.CompoundEdit;
import liege.editor.document.Edit;
import liege.editor.document.KeyChange;
import liege.editor.document.ManifestText;
import liege.editor.document.NewIds;
import liege.editor.document.Page;
import liege.editor.document.WriteText;
import liege.editor.form.Form;
import liege.editor.form.ValueCell;
import liege.editor.form.ValueForm;
import liege.editor.map.edit.AddPart;
import liege.editor.session.EditorSession;
import liege.editor.session.MapPart;
import liege.editor.session.Selection;
import liege.engine.PackReference;
import liege.model.Area;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.PackUse;
import liege.model.Track;
import liege.model.Value;
import liege.rules.check.DeclaredName;
import liege.rules.type.Type;
import liege.table.MapShapes;
import liege.ui.Dialogs;

/** A pack's settings, and what it reads and offers. Both come from its own source. */
public final class PackForms {
    private PackForms() {}

    static Optional<PackReference.Pack> selected(EditorSession session) {
        return session.selection() instanceof Selection.Entry entry
                ? session.manual().pack(entry.path().get(1))
                : Optional.empty();
    }

    static Form settings(EditorSession session) {
        PackReference.Pack pack = selected(session).orElse(null);
        if (pack == null) {
            return new Form(session, "", say("There is no such pack. Untick it."));
        }
        boolean included =
                session.manual().included().stream().anyMatch(each -> each.id().equals(pack.id()));
        String state =
                pack.used() ? say("Switched on") : included ? say("Comes with another pack") : say("Switched off");
        Form form = new Form(session, ValueForm.label(pack.id()), state);
        form.add(new Form.Note(pack.description()));
        Optional<PackUse> use = session.module().packs().stream()
                .filter(each -> each.id().equals(pack.id()))
                .findFirst();
        if (included) {
            form.add(new Form.Button(
                    "switch-on", say("Change its settings"), () -> new PackSwitch(session).turn(pack.id(), true)));
            return form;
        } else if (use.isEmpty()) {
            List<String> others = PackSwap.alternatives(session.manual(), pack.id());
            if (!others.isEmpty()) {
                form.add(new Form.Button(
                        "swap-pack",
                        say("Use it instead of {0}", labels(others.stream())) + "…",
                        () -> new PackSwitch(session).swap(pack.id(), others)));
                if (!PackSwap.rivals(session.manual(), pack.id()).isEmpty()) {
                    return form;
                }
            }
            form.add(new Form.Button(
                    "switch-on",
                    others.isEmpty() ? say("Switch on") : say("Switch it on as well"),
                    () -> new PackSwitch(session).turn(pack.id(), true)));
            return form;
        }
        List<DeclaredName> settings = pack.declared(DeclaredName.Role.SETTING);
        form.add(settings.isEmpty() ? new Form.Note(say("It has no settings.")) : new Form.Heading(say("Settings")));
        for (DeclaredName setting : settings) {
            Optional<Value.Entry> given = use.get().settings().entries().stream()
                    .filter(entry -> entry.key().replace('_', '-').equals(setting.id()))
                    .findFirst();
            String key = given.map(Value.Entry::key).orElse(setting.id());
            String label = ValueForm.label(setting.id());
            Form.Field field = ValueForm.field(
                    setting.id(),
                    setting,
                    ValueCell.plain(given.map(Value.Entry::value).orElse(null)),
                    value -> session.perform(ManifestText.edit(
                            Form.change(label), text -> text.put(List.of("packs", pack.id()), key, value))));
            form.add(
                    setting.fallback() != null
                            ? field
                            : new Form.Field(
                                    field.id(),
                                    say("{0} (needed)", label),
                                    field.help(),
                                    field.input(),
                                    field.values(),
                                    field.commit()));
            if (given.isEmpty() && setting.type().equals(new Type.Id("track"))) {
                form.add(new Form.Button(
                        "make-" + setting.id(),
                        say("Make a track for it") + "…",
                        () -> makeTrack(session, pack.id(), key)));
            }
        }
        return form;
    }

    static Form reference(EditorSession session, PackReference.Pack pack) {
        Form form = new Form(
                session,
                say("About this pack"),
                pack.shared()
                        ? say("Shared by all modules")
                        : pack.files().get(0).path());
        if (!pack.needs().isEmpty()) {
            form.add(new Form.Note(say("It needs: {0}", labels(pack.needs().stream()))));
        }
        list(form, say("Attributes that it reads"), pack.declared(DeclaredName.Role.ATTRIBUTE));
        if (pack.used()
                && !PackSwitch.undeclared(session.module(), List.of(pack)).isEmpty()) {
            form.add(new Form.Button(
                    "declare", say("Declare the missing ones"), () -> new PackSwitch(session).declare(pack)));
        }
        list(form, say("Effects for cards"), pack.declared(DeclaredName.Role.EFFECT));
        list(form, say("Variables"), pack.declared(DeclaredName.Role.VAR));
        list(form, say("Hooks for your own rules"), pack.declared(DeclaredName.Role.HOOK));
        List<String> order = session.module().packs().stream().map(PackUse::id).toList();
        if (order.indexOf(pack.id()) > 0) {
            String name = ValueForm.label(pack.id());
            form.add(new Form.Heading(say("Order")));
            form.add(new Form.Note(say("Hooks run in this order: {0}", labels(order.stream()))));
            form.add(new Form.Button(
                    "raise",
                    say("Run earlier"),
                    () -> session.perform(ManifestText.edit(
                            say("Move {0} up", name), text -> text.raise(List.of("packs", pack.id()), name)))));
        }
        String path = "rules/" + pack.id() + ".rules";
        if (!pack.shared()) {
            form.add(new Form.Button(
                    "open-pack",
                    say("Open its rules"),
                    () -> session.open(Page.text(pack.files().get(0).path()), Selection.NOTHING)));
        } else if (pack.used()) {
            form.add(new Form.Button("copy-pack", say("Make a copy to change"), () -> {
                if (session.perform(new WriteText(
                        say("Add {0}", path), path, pack.files().get(0).text()))) {
                    session.open(Page.text(path), Selection.NOTHING);
                }
            }));
        }
        return form;
    }

    private static String labels(Stream<String> ids) {
        return ids.map(ValueForm::label).collect(Collectors.joining(", "));
    }

    private static void list(Form form, String heading, List<DeclaredName> all) {
        List<DeclaredName> shown =
                all.stream().filter(each -> !each.name().startsWith("_")).toList();
        if (!shown.isEmpty()) {
            form.add(new Form.Heading(heading));
            shown.forEach(each -> form.add(
                    new Form.Note(signature(each) + (each.description().isEmpty() ? "" : "\n" + each.description()))));
        }
    }

    /** As rules write it. */
    public static String signature(DeclaredName declared) {
        return switch (declared.role()) {
            case HOOK, EFFECT, DEF, ON ->
                declared.parameters().stream()
                        .map(DeclaredName::name)
                        .collect(Collectors.joining(", ", declared.name() + "(", ")"));
            default -> (declared.holder() == null ? "" : declared.holder() + ".") + declared.name();
        };
    }

    /** Puts a new track under all else on the main map, and gives it to a setting, as one step. */
    private static void makeTrack(EditorSession session, String pack, String key) {
        String title = say("Make a track for it");
        Module module = session.module();
        if (module.maps().isEmpty()) {
            session.refuse(say("A track lies on a map. Add one from the Module menu first."));
            return;
        }
        GameMap map = module.maps().get(0);
        Dialogs.name(session.window(), title, ValueForm.label(key.equals("track") ? pack : key))
                .ifPresent(name -> {
                    String id =
                            NewIds.from(name, "track", module.tracks().stream().map(Track::id));
                    Rectangle2D taken = new MapShapes(map, false).bounds();
                    Area area = new Area(
                            20, Math.ceil(taken.getMaxY()) + 30, Math.max(300, Math.min(600, map.width() - 40)), 44);
                    Edit both = new CompoundEdit(
                            say("Add {0}", name),
                            List.of(
                                    new AddPart(map, MapPart.TRACK, id, name, area),
                                    new ChangeValue("", map.source(), List.of("tracks", id), KeyChange.of("min", 1)),
                                    ManifestText.edit("", text -> text.put(List.of("packs", pack), key, id))));
                    if (session.perform(both)) {
                        session.tell(say(
                                "{0} lies under the map {1}. Change its steps and its place there.", name, map.name()));
                    }
                });
    }
}
