package liege.editor.form;

import java.util.List;
import liege.editor.session.EditorSession;
import liege.table.Translation;

/** Puts the rows of a form into the language that the designer edits the module in. */
public final class TranslatedRows {
    private TranslatedRows() {}

    static Form.Row of(EditorSession session, Form.Row row) {
        Translation words = session.words();
        if (row instanceof Form.Field field && !words.texts().isEmpty()) {
            boolean prose = isProse(field.input());
            return new Form.Field(
                    field.id(),
                    words.text(field.label()),
                    words.text(field.help()),
                    input(field.input(), words),
                    field.values().stream()
                            .map(value -> prose && value instanceof String text ? words.text(text) : value)
                            .toList(),
                    typed -> {
                        if (!prose || !session.retranslate(field.value(), typed)) {
                            field.commit().accept(typed);
                        }
                    });
        }
        return row instanceof Form.Heading heading ? new Form.Heading(words.text(heading.text())) : row;
    }

    public static boolean isProse(FieldInput input) {
        return input instanceof FieldInput.Line || input instanceof FieldInput.Prose;
    }

    /** With the names of its choices translated. */
    public static FieldInput input(FieldInput input, Translation words) {
        return input instanceof FieldInput.Pick pick
                ? new FieldInput.Pick(options(pick.options(), words))
                : input instanceof FieldInput.Many many ? new FieldInput.Many(input(many.item(), words)) : input;
    }

    public static List<PickerOption> options(List<PickerOption> options, Translation words) {
        return options.stream()
                .map(option -> new PickerOption(option.id(), words.text(option.name()), option.colour()))
                .toList();
    }
}
