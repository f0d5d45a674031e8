package liege.editor.document;

/** Gives a file, which may be new, a whole text. */
public record WriteText(String name, String file, String text) implements Edit {
    @Override
    public void write(DraftFiles draft) {
        draft.write(file, text);
    }
}
