/** The network's and the trainer's settings. */
@NullMarked
package org.halfplane.ui.view.settings;

import org.jspecify.annotations.NullMarked;
