/** The view models of the tabs and side panels. */
@NullMarked
package org.halfplane.ui.state.tabs;

import org.jspecify.annotations.NullMarked;
