package liege.editor.document;

import liege.model.Module;

/** One change that a designer makes. It only writes; the document records the splices, and undoes them. */
public interface Edit {
    /** As the Edit menu shows it after "Undo". */
    String name();

    /** Changes the text. If it throws {@link Uneditable}, whatever it had changed is taken back. */
    void write(DraftFiles draft);

    /** How many things it changes. A large edit is written on another thread, to a copy of the text. */
    default int size() {
        return 1;
    }

    /** The module to show until the files have been read again. */
    default Module preview(Module module) {
        return module;
    }
}
