import { i18n } from '@lingui/core';

// Outside a production build each message carries its English, so no catalogue is needed.
i18n.loadAndActivate({ locale: 'en', locales: ['en-GB'], messages: {} });
