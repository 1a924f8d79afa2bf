package org.halfplane.ui.view;

import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import org.controlsfx.control.StatusBar;
import org.halfplane.ui.state.Changes;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.jobs.BackgroundTasks;
import org.halfplane.ui.state.jobs.BackgroundTasks.Task;
import org.halfplane.ui.state.training.StatusText;
import org.halfplane.ui.state.training.TrainingControl;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.Visibility;

/** What Halfplane is doing on the left, and the spot under the pointer on the right. */
final class StatusLine extends StatusBar {
    StatusLine(WorkspaceEditor editor, TrainingControl training, BackgroundTasks tasks, ObservableValue<String> spot) {
        setId("status");
        setFocusTraversable(false);
        var running = tasks.running();
        Runnable cancelNewest = () -> running.get(running.size() - 1).cancel();
        var cancel = Buttons.link("cancel", "Cancel", "Cancel the job that is shown", cancelNewest);
        Label readout = Layouts.withId("readout", new Label());
        readout.textProperty().bind(spot);
        getRightItems().addAll(cancel, readout);
        Runnable refresh = () -> {
            Visibility.set(cancel, !running.isEmpty());
            progressProperty().unbind();
            if (running.isEmpty()) {
                setProgress(0);
                setText(StatusText.of(editor.workspace(), training));
            } else {
                Task newest = running.get(running.size() - 1);
                progressProperty().bind(newest.progressProperty());
                setText(newest.title() + "…");
            }
        };
        running.subscribe(refresh);
        editor.workspaceProperty().subscribe(now -> refresh.run());
        Changes.onAny(refresh, training.stateProperty(), training.refusalProperty(), training.lastFitProperty());
    }
}
