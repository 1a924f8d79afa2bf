package org.halfplane.text;

/** A fault in the user's file or choices. The message is shown as it is: the cause, then the remedy. */
public class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadInput(String message) {
        super(message);
    }

    public BadInput(String message, Throwable cause) {
        super(message, cause);
    }
}
