; The installer, for one user and with no administrator. bundle.py runs makensis on it, with
; BUNDLE (the frozen folder), PARTS (what windows.py has written) and OUT (a folder).
!ifndef NSIS_WIN32_MAKENSIS
    Target amd64-unicode ; so that it runs under a Wine that has only 64 bits
!endif
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 64
!include LogicLib.nsh
!include MUI2.nsh
!include "${PARTS}\details.nsh"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\QtCards"
!define CLASSES "Software\Classes"
!define LINKS "${CLASSES}\qtcards"
!define SAVE_TYPE "QtCards.Hitotsu"
!define DECK_TYPE "QtCards.Deck"
!define PROGRAM "$INSTDIR\qtcardsw.exe"

Name QtCards
OutFile "${OUT}\QtCards-${VERSION}-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\QtCards"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
BrandingText "QtCards ${VERSION}"
VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 ProductName QtCards
VIAddVersionKey /LANG=0 FileDescription QtCards
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "${COPYRIGHT}"

!define MUI_ICON "${PARTS}\icon.ico"
!define MUI_UNICON "${PARTS}\icon.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PARTS}\side.bmp"
!define MUI_WELCOMEPAGE_TEXT "$(summary)$\r$\n$\r$\n$(welcome)"
!define MUI_FINISHPAGE_TEXT "$(installed)"
!define MUI_FINISHPAGE_TEXT_LARGE
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(removing)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include "${PARTS}\words.nsh"

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed name
    ${DoWhile} ${FileExists} "$INSTDIR\${name}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${name}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(running)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

; Only what the installer has put there. Stored games lie elsewhere, and are never touched.
!macro RemoveProgram
    !insertmacro WaitUntilClosed qtcardsw.exe
    !insertmacro WaitUntilClosed qtcards.exe
    ${If} ${FileExists} "$INSTDIR\uninstall.exe"
        RMDir /r "$INSTDIR\_internal"
        RMDir /r "$INSTDIR\licences"
        Delete "$INSTDIR\qtcards.exe"
        Delete "${PROGRAM}"
    ${EndIf}
!macroend

!macro AddFileType suffix type description
    WriteRegStr HKCU "${CLASSES}\${suffix}" "" "${type}"
    WriteRegStr HKCU "${CLASSES}\${type}" "" "${description}"
    WriteRegStr HKCU "${CLASSES}\${type}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${CLASSES}\${type}\shell\open\command" "" '"${PROGRAM}" "%1"'
!macroend

!macro RemoveFileType suffix type
    ReadRegStr $0 HKCU "${CLASSES}\${suffix}" ""
    ${If} $0 == "${type}"
        DeleteRegKey HKCU "${CLASSES}\${suffix}"
    ${EndIf}
    DeleteRegKey HKCU "${CLASSES}\${type}"
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; file types have changed
!macroend

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    File /r "${BUNDLE}\*"
    File /oname=licences\NSIS.txt licences\texts\NSIS.txt ; for the uninstaller
    CreateShortcut "$SMPROGRAMS\QtCards.lnk" "${PROGRAM}" "" "" 0 SW_SHOWNORMAL "" "$(summary)"

    !insertmacro AddFileType .hitotsu "${SAVE_TYPE}" "$(save)"
    !insertmacro AddFileType .qtdeck "${DECK_TYPE}" "$(deck)"
    ; An invitation is a link. After "--", nothing in it can be taken for an option.
    WriteRegStr HKCU "${LINKS}" "" "URL:QtCards"
    WriteRegStr HKCU "${LINKS}" "URL Protocol" ""
    WriteRegStr HKCU "${LINKS}\shell\open\command" "" '"${PROGRAM}" join -- "%1"'
    !insertmacro TellExplorer

    WriteRegStr HKCU "${ENTRY}" DisplayName QtCards
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${ENTRY}" Publisher "${PUBLISHER}"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\QtCards.lnk"

    !insertmacro RemoveFileType .hitotsu "${SAVE_TYPE}"
    !insertmacro RemoveFileType .qtdeck "${DECK_TYPE}"
    DeleteRegKey HKCU "${LINKS}"
    !insertmacro TellExplorer
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
