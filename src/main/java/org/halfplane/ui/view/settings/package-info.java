/** The network's and the trainer's settings. */
@org.jspecify.annotations.NullMarked
package org.halfplane.ui.view.settings;
