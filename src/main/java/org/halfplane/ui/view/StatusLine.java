package org.halfplane.ui.view;

import javafx.beans.InvalidationListener;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import org.controlsfx.control.StatusBar;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.state.jobs.BackgroundTasks.Task;
import org.halfplane.ui.state.training.StatusText;
import org.halfplane.ui.view.parts.Buttons;
import org.halfplane.ui.view.parts.Visibility;

/** What the bench is doing on the left, and the spot under the pointer on the right. */
final class StatusLine extends StatusBar {
    StatusLine(Workbench bench) {
        setId("status");
        setFocusTraversable(false);
        var chores = bench.tasks().running();
        Button cancel = Buttons.link(
                "cancel",
                "Cancel",
                "Cancel",
                () -> chores.get(chores.size() - 1).cancel());
        Label readout = new Label();
        readout.setId("readout");
        readout.textProperty().bind(bench.display().readoutProperty());
        getRightItems().addAll(cancel, readout);
        Runnable refresh = () -> {
            Visibility.set(cancel, !chores.isEmpty());
            progressProperty().unbind();
            if (chores.isEmpty()) {
                setProgress(0);
                setText(StatusText.of(bench));
            } else {
                Task newest = chores.get(chores.size() - 1);
                progressProperty().bind(newest.shareProperty());
                setText(newest.title() + "…");
            }
        };
        chores.addListener((InvalidationListener) changed -> refresh.run());
        bench.workspaceProperty().subscribe(now -> refresh.run());
        bench.training().stateProperty().subscribe(state -> refresh.run());
        bench.training().refusalProperty().subscribe(refusal -> refresh.run());
        bench.training().lastFitProperty().subscribe(fit -> refresh.run());
    }
}
