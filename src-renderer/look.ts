// What both windows look like.
import './no-eval';
import '@fontsource-variable/cinzel';
import '@fontsource-variable/eb-garamond';
import '@fontsource-variable/eb-garamond/wght-italic.css';
import '@fontsource-variable/inter';
import './ui/theme.css';
import './ui/base.css';
