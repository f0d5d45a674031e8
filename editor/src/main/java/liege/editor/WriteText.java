package liege.editor;

/** Gives a file, which may be new, a whole text. */
record WriteText(String name, String file, String text) implements Edit {
    @Override
    public void write(Draft draft) {
        draft.write(file, text);
    }
}
