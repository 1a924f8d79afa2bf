package org.halfplane.ui.view;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.stage.FileChooser;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.stage.Stage;
import org.halfplane.io.table.ReadOptions;
import org.halfplane.ui.state.Dialogs;
import org.halfplane.ui.view.table.ReadingDialog;
import org.jspecify.annotations.Nullable;

/** The system's file choosers, and JavaFX's alerts. */
final class SystemDialogs implements Dialogs {
    private final Stage owner;
    private @Nullable File folder;

    SystemDialogs(Stage owner) {
        this.owner = owner;
    }

    /** The next chooser starts in this file's folder. */
    void startBeside(Path file) {
        folder = file.toAbsolutePath().toFile().getParentFile();
    }

    @Override
    public Optional<Path> fileToOpen(String title, FileKind... kinds) {
        FileChooser chooser = chooser(title, kinds);
        chooser.getExtensionFilters().add(new ExtensionFilter("All files", "*"));
        return remember(chooser.showOpenDialog(owner));
    }

    @Override
    public Optional<Path> fileToSave(String title, String suggestedName, FileKind... kinds) {
        FileChooser chooser = chooser(title, kinds);
        chooser.setInitialFileName(suggestedName);
        return remember(chooser.showSaveDialog(owner)).flatMap(file -> {
            String name = file.getFileName().toString();
            Stream<String> endings = Arrays.stream(kinds).flatMap(kind -> kind.endings().stream());
            if (endings.anyMatch(
                    ending -> name.toLowerCase(Locale.ROOT).endsWith("." + ending.toLowerCase(Locale.ROOT)))) {
                return Optional.of(file);
            }
            int chosen = Math.max(0, chooser.getExtensionFilters().indexOf(chooser.getSelectedExtensionFilter()));
            Path whole =
                    file.resolveSibling(name + "." + kinds[chosen].endings().get(0));
            // The chooser checked for an existing file before the extension was added.
            return Files.exists(whole)
                    ? ask("Replace " + whole.getFileName() + "?", "A file of that name is already there.", "Replace")
                            .map(yes -> whole)
                    : Optional.of(whole);
        });
    }

    @Override
    public Optional<String> ask(String question, String detail, String... answers) {
        Alert alert = new Alert(Alert.AlertType.CONFIRMATION, detail);
        alert.initOwner(owner);
        alert.setTitle("Halfplane");
        alert.setHeaderText(question);
        alert.getButtonTypes().setAll(ButtonType.CANCEL);
        for (String answer : answers) {
            ButtonData role = answer.equals(answers[0]) ? ButtonData.OK_DONE : ButtonData.OTHER;
            alert.getButtonTypes().add(new ButtonType(answer, role));
        }
        return alert.showAndWait().filter(button -> button != ButtonType.CANCEL).map(ButtonType::getText);
    }

    @Override
    public Optional<ReadOptions> howToRead(Path file, ReadOptions tried, String problem) {
        return ReadingDialog.ask(owner, file, tried, problem);
    }

    private FileChooser chooser(String title, FileKind... kinds) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(folder != null && folder.isDirectory() ? folder : new File("").getAbsoluteFile());
        for (FileKind kind : kinds) {
            List<String> patterns = kind.endings().stream()
                    .flatMap(ending -> Stream.of(ending.toLowerCase(Locale.ROOT), ending.toUpperCase(Locale.ROOT)))
                    .map(ending -> "*." + ending)
                    .toList();
            chooser.getExtensionFilters().add(new ExtensionFilter(kind.title(), patterns));
        }
        return chooser;
    }

    private Optional<Path> remember(@Nullable File file) {
        Optional<Path> chosen = Optional.ofNullable(file).map(File::toPath);
        chosen.ifPresent(this::startBeside);
        return chosen;
    }
}
