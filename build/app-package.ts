/** The electron-builder configuration of the desktop app, for all three systems. */
import type { Configuration } from 'electron-builder';
import { ART_EXTENSIONS } from '../shared/import/formats/art.ts';

export const APP_PACKAGE = {
  appId: 'flipbake.editor',
  copyright: 'Free software under the MIT licence',
  artifactName: `\${productName}-\${version}-\${os}-\${arch}.\${ext}`,
  directories: { output: 'release', buildResources: 'build/icons' },
  publish: null,

  // Every dependency is in the bundles, beside a file of their licences.
  files: [
    'dist/{editor,electron,sample}/**',
    'LICENSE',
    // A pattern would leave out the .d.ts file, and some of the ports' files.
    { from: 'dist/standalone', to: 'dist/standalone' },
    { from: 'dist/ports', to: 'dist/ports' },
  ],
  // Returning false stops electron-builder from looking for node_modules.
  beforeBuild: async () => false,
  extraMetadata: { description: 'Sprite animation editor', desktopName: 'flipbake.desktop' },
  electronLanguages: ['en-US', 'en'],

  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    // Setting a fuse breaks Electron's own signature, and Apple silicon runs nothing without one.
    resetAdHocDarwinSignature: true,
  },

  fileAssociations: [
    {
      ext: 'flipbake',
      name: 'Flipbake project',
      description: 'Flipbake project',
      mimeType: 'application/x-flipbake',
      role: 'Editor',
      rank: 'Owner',
    },
    {
      ext: 'flipbin',
      name: 'Flipbake blob',
      description: 'Flipbake blob',
      mimeType: 'application/x-flipbin',
      role: 'Viewer',
      rank: 'Owner',
    },
  ],

  win: { target: 'nsis', icon: 'build/icons/256x256.png' },
  // electron-builder promises file associations only for an installation for all users.
  nsis: { oneClick: false, perMachine: true, allowToChangeInstallationDirectory: true },
  mac: {
    target: 'dmg',
    icon: 'build/icons/mac.png',
    category: 'public.app-category.graphics-design',
    // The Dock icon takes only declared types. This rank leaves them to the programs that own them.
    fileAssociations: [{ ext: ART_EXTENSIONS, name: 'Art', role: 'Viewer', rank: 'Alternate' }],
  },
  // A .deb or .rpm must name a maintainer's address and a home page, and the project has neither.
  linux: { target: 'AppImage', icon: 'build/icons', category: 'Graphics', syncDesktopName: true },
  // The default is --no-sandbox.
  appImage: { executableArgs: [] },
} satisfies Configuration;
