package org.halfplane.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.halfplane.text.BadInput;

/** Words what the file system refused. */
public final class FileErrors {
    private FileErrors() {}

    /** "Cannot read a.json: there is no such file." */
    public static BadInput cannot(String verb, Path file, IOException cause) {
        String reason = cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
        if (cause instanceof NoSuchFileException) {
            reason = "there is no such file";
        } else if (cause instanceof AccessDeniedException) {
            reason = "permission is denied";
        } else if (Files.isDirectory(file)) {
            reason = "it is a folder";
        }
        return new BadInput("Cannot " + verb + " " + file + (reason == null ? "." : ": " + reason + "."), cause);
    }
}
