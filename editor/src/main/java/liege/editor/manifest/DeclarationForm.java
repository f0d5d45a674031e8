package liege.editor.manifest;

import static liege.editor.widget.EditorWords.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import liege.editor.document.AttributeTypes;
import liege.editor.document.Edit;
import liege.editor.document.ManifestText;
import liege.editor.document.NamedThing;
import liege.editor.form.FieldInput;
import liege.editor.form.Form;
import liege.editor.form.PickerOption;
import liege.editor.session.EditorSession;
import liege.model.IdPattern;
import liege.model.Module;
import liege.model.ValueType;
import org.jspecify.annotations.Nullable;

/** The fields that an option and an attribute share: a type, a default, a name and a description. */
record DeclarationForm(
        EditorSession session,
        NamedThing thing,
        ValueType type,
        @Nullable Object fallback,
        String description) {
    /** Stands for a type that is its own words. */
    private static final String WORDS = "[]";

    private static final FieldInput ANY_NUMBER = new FieldInput.Whole(Integer.MIN_VALUE, Integer.MAX_VALUE);

    static Optional<DeclarationForm> of(EditorSession session, NamedThing thing) {
        Module module = session.module();
        return Stream.concat(
                        module.options().stream()
                                .filter(it -> thing.path().equals(List.of("options", it.id())))
                                .map(it -> new DeclarationForm(
                                        session, thing, it.type(), it.fallback(), it.description())),
                        module.attributes().stream()
                                .filter(it -> thing.path()
                                        .equals(List.of("attributes", NamedThing.key(it.subject()), it.id())))
                                .map(it -> new DeclarationForm(
                                        session, thing, it.type(), it.fallback(), it.description())))
                .findFirst();
    }

    String typeText() {
        return describe(type, session.module());
    }

    String defaultText() {
        if (fallback instanceof Boolean yes) {
            return yes ? say("Yes") : say("No");
        }
        return fallback instanceof List<?>
                ? new FieldInput.Many(new FieldInput.Line()).format(fallback)
                : Objects.toString(fallback, "");
    }

    void fill(Form form) {
        boolean option = thing.sort() == NamedThing.Sort.OPTION;
        boolean several = type instanceof ValueType.ListOf;
        ValueType item = type instanceof ValueType.ListOf list ? list.item() : type;
        Form.Writer writer = (name, setting) ->
                edit(name, text -> text.put(thing.path(), setting.keys().get(0), setting.value()));
        form.field("name", say("Name"), new FieldInput.Line(), thing.name(), writer);
        form.custom(
                "type",
                say("Type"),
                new FieldInput.Pick(choices(session.module(), option)),
                List.of(choice(item)),
                chosen -> retype(
                        WORDS.equals(chosen) ? List.of("one", "other") : Objects.toString(chosen), several, false));
        if (item instanceof ValueType.Whole whole) {
            end(
                    form,
                    "least",
                    say("Least"),
                    whole.min(),
                    Integer.MIN_VALUE,
                    min -> new ValueType.Whole(min, Math.max(min, whole.max())));
            end(
                    form,
                    "most",
                    say("Most"),
                    whole.max(),
                    Integer.MAX_VALUE,
                    max -> new ValueType.Whole(
                            whole.min() == Integer.MIN_VALUE && max != Integer.MAX_VALUE
                                    ? Math.min(0, max)
                                    : Math.min(max, whole.min()),
                            max));
        } else if (item instanceof ValueType.Choice choice && choice.list() == null) {
            form.custom(
                    "words",
                    say("Words"),
                    new FieldInput.Many(new FieldInput.Line()),
                    List.of(choice.words()),
                    typed -> {
                        List<String> words = (typed instanceof List<?> list && !list.isEmpty() ? list : choice.words())
                                .stream()
                                        .map(word -> IdPattern.hyphenate(word.toString()))
                                        .distinct()
                                        .toList();
                        return retype(
                                words,
                                several,
                                fallback instanceof List || (fallback instanceof String word && words.contains(word)));
                    });
        }
        if (!option) {
            form.custom(
                    "several",
                    say("Several"),
                    new FieldInput.Flag(),
                    List.of(several),
                    many -> retype(AttributeTypes.written(item), Boolean.TRUE.equals(many), false));
        }
        form.field("default", say("Default"), FieldInput.of(type, session.module()), fallback, writer);
        form.field("description", say("Description"), new FieldInput.Prose(), description, writer);
    }

    /** One end of a range, which is empty while there is none. */
    private void end(Form form, String id, String label, int value, int open, IntFunction<ValueType.Whole> range) {
        form.custom(id, label, ANY_NUMBER, Collections.singletonList(value == open ? null : (Object) value), typed -> {
            ValueType.Whole whole = range.apply(typed instanceof Integer number ? number : open);
            boolean fits = !(fallback instanceof Integer usual) || (usual >= whole.min() && usual <= whole.max());
            return retype(AttributeTypes.written(whole), type instanceof ValueType.ListOf, fits);
        });
    }

    private Edit retype(Object item, boolean several, boolean keepDefault) {
        return edit(Form.change(say("Type")), text -> {
            text.put(thing.path(), "type", several ? "list of " + item : item);
            if (!keepDefault) {
                text.put(thing.path(), "default", null);
            }
        });
    }

    private Edit edit(String name, Consumer<ManifestText> change) {
        return ManifestText.edit(name, text -> {
            text.adopt(thing.path(), AttributeTypes.written(type));
            change.accept(text);
        });
    }

    /** The id of a single value's type among {@link #choices}. */
    private static String choice(ValueType type) {
        Object written = AttributeTypes.written(type);
        return type instanceof ValueType.Whole ? "integer" : written instanceof List ? WORDS : written.toString();
    }

    /** An option can only be a flag, a number or a word. */
    private static List<PickerOption> choices(Module module, boolean forOption) {
        List<PickerOption> choices = new ArrayList<>(List.of(
                new PickerOption("boolean", say("Yes or no")),
                new PickerOption("integer", say("Whole number")),
                new PickerOption(WORDS, say("One of some words"))));
        module.lists().keySet().forEach(list -> choices.add(new PickerOption(list, say("Word of {0}", list))));
        if (!forOption) {
            choices.addAll(List.of(
                    new PickerOption("text", say("Text")),
                    new PickerOption("color", say("Colour")),
                    new PickerOption("seat", say("Seat")),
                    new PickerOption("space", say("Space")),
                    new PickerOption("region", say("Region")),
                    new PickerOption("terrain", say("Terrain")),
                    new PickerOption("piece", say("Piece")),
                    new PickerOption("card", say("Card")),
                    new PickerOption("deck", say("Deck"))));
        }
        return choices;
    }

    private static String describe(ValueType type, Module module) {
        if (type instanceof ValueType.ListOf list) {
            return say("Several: {0}", describe(list.item(), module));
        } else if (type instanceof ValueType.Choice choice && choice.list() == null) {
            return String.join(", ", choice.words());
        } else if (type instanceof ValueType.Whole whole
                && !AttributeTypes.written(type).equals("integer")) {
            return say("{0} to {1}", whole.min(), whole.max());
        }
        return choices(module, false).stream()
                .filter(option -> option.id().equals(choice(type)))
                .map(PickerOption::name)
                .findFirst()
                .orElse("");
    }
}
