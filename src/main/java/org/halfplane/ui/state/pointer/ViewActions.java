package org.halfplane.ui.state.pointer;

import java.util.HashMap;
import java.util.Map;
import org.halfplane.model.Input;
import org.halfplane.plot.Axes;
import org.halfplane.plot.Box;
import org.halfplane.plot.ViewSettings;
import org.halfplane.plot.region.RegionLayout;
import org.halfplane.plot.region.ViewChooser;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.jobs.BackgroundTasks;
import org.halfplane.ui.state.jobs.Job;
import org.halfplane.workflow.Workspace;

/** Zooms, pans and slices the region plot, leaving the model alone. Positions are in the figure's units. */
public record ViewActions(WorkspaceEditor editor, BackgroundTasks tasks) {

    public void zoomToFit() {
        editor.changeView(view -> view.zoomed(null));
    }

    /** Moves the view by a distance, starting from these axes. */
    public void pan(Axes axes, double right, double down) {
        Box box = axes.box();
        editor.changeView(view -> view.zoomed(new ViewSettings.Zoom(
                axes.u(box.left() - right),
                axes.u(box.right() - right),
                axes.v(box.bottom() - down),
                axes.v(box.top() - down))));
    }

    /** Scales the view about a spot. A factor below 1 zooms in. */
    public void zoom(RegionLayout layout, double x, double y, double factor) {
        Axes home = layout.unzoomedAxes();
        editor.changeView(view -> {
            // Start from the current view, because the picture on screen may be a frame behind it.
            ViewSettings.Zoom was = view.zoom() != null ? view.zoom() : zoomOf(home);
            var across = home.x().between(was.left(), was.right());
            Axes axes = new Axes(home.box(), across, home.y().between(was.bottom(), was.top()));
            double relative = factor * axes.x().span() / home.x().span();
            if (relative < 1e-5 || relative > 50) {
                return view;
            }
            double u = axes.u(x);
            double v = axes.v(y);
            return view.zoomed(new ViewSettings.Zoom(
                    u + (was.left() - u) * factor,
                    u + (was.right() - u) * factor,
                    v + (was.bottom() - v) * factor,
                    v + (was.top() - v) * factor));
        });
    }

    /** Holds every input at the row's own value. */
    void sliceThrough(int row) {
        editor.edit("Slice through a row", now -> {
            Map<String, Double> held = new HashMap<>();
            double[] values = now.problem().encoded().values(row);
            for (int i = 0; i < values.length; i++) {
                Input input = now.model().encoding().inputs().get(i);
                held.put(input.name(), Double.isNaN(values[i]) ? input.typical() : values[i]);
            }
            return now.withView(now.view().holding(held));
        });
    }

    /** Switches to the pair of inputs that explains the model best. */
    public void findBestAxes() {
        Workspace asked = editor.workspace();
        Job<ViewSettings> search = progress -> ViewChooser.best(asked.view(), asked.problem(), asked.model());
        tasks.start("Find the best view", search, best -> {
            if (best.suits(editor.workspace().model())) {
                editor.editView("Best view", view -> view.withAxes(best.x(), best.y(), false));
            }
        });
    }

    static ViewSettings.Zoom zoomOf(Axes axes) {
        return new ViewSettings.Zoom(
                axes.x().min(), axes.x().max(), axes.y().min(), axes.y().max());
    }
}
