<?xml version="1.0" encoding="utf-8"?>
<Sector Abbreviation="Zahr" Selected="true">
  <X>0</X>
  <Y>1</Y>
  <Name>Zahrun</Name>
  <Credits>Made by Misjump's generator.</Credits>
  <Subsectors>
    <Subsector Index="A">Zeshar</Subsector>
    <Subsector Index="B">Refand</Subsector>
    <Subsector Index="C">Arzad</Subsector>
    <Subsector Index="D">Defir</Subsector>
    <Subsector Index="E">Khirif</Subsector>
    <Subsector Index="F">Zerah</Subsector>
    <Subsector Index="G">Munabad</Subsector>
    <Subsector Index="H">Yaresh</Subsector>
    <Subsector Index="I">Jabrarun</Subsector>
    <Subsector Index="J">Shunjoun</Subsector>
    <Subsector Index="K">Derzenir</Subsector>
    <Subsector Index="L">Yazidan</Subsector>
    <Subsector Index="M">Surdad</Subsector>
    <Subsector Index="N">Danjazir</Subsector>
    <Subsector Index="O">Jadesh</Subsector>
    <Subsector Index="P">Melim</Subsector>
  </Subsectors>
  <Allegiances>
    <Allegiance Code="ZaAs">Zahrun Ascendancy</Allegiance>
    <Allegiance Code="NaHu">Non-aligned</Allegiance>
  </Allegiances>
  <Borders>
    <Border Allegiance="ZaAs" WrapLabel="true" LabelPosition="1117">0513 0612 0712 0711 0710 0709 0808 0807 0806 0805 0804 0803 0903 0902 1001 1101 1100 1200 1300 1400 1500 1600 1700 1800 1900 2000 2100 2200 2300 2400 2500 2600 2700 2800 2801 2802 2803 2904 2905 3005 3006 3007 3108 3109 3110 3111 3112 3212 3213 3214 3215 3216 3117 3118 3018 3019 3020 3021 2922 2923 2823 2824 2725 2726 2727 2627 2628 2629 2530 2429 2330 2329 2228 2129 2029 2030 1930 1829 1730 1629 1530 1629 1628 1627 1626 1625 1525 1424 1324 1223 1123 1222 1221 1121 1020 0921 0920 0819 0719 0718 0717 0616 0615 0614 0613 0513</Border>
  </Borders>
  <Routes>
    <Route Start="0810" End="0811" Allegiance="ZaAs" />
    <Route Start="0810" End="1007" Allegiance="ZaAs" />
    <Route Start="0811" End="1011" Allegiance="ZaAs" />
    <Route Start="0819" End="0919" Allegiance="ZaAs" />
    <Route Start="0919" End="1119" Allegiance="ZaAs" />
    <Route Start="1003" End="1006" Allegiance="ZaAs" />
    <Route Start="1003" End="1103" Allegiance="ZaAs" />
    <Route Start="1006" End="1007" Allegiance="ZaAs" />
    <Route Start="1006" End="1307" Allegiance="ZaAs" />
    <Route Start="1011" End="1310" Allegiance="ZaAs" />
    <Route Start="1102" End="1103" Allegiance="ZaAs" />
    <Route Start="1102" End="1339" EndOffsetY="-1" Allegiance="ZaAs" />
    <Route Start="1103" End="1502" Allegiance="ZaAs" />
    <Route Start="1119" End="1318" Allegiance="ZaAs" />
    <Route Start="1339" End="1701" StartOffsetY="-1" Allegiance="ZaAs" />
    <Route Start="1307" End="1406" Allegiance="ZaAs" />
    <Route Start="1310" End="1311" Allegiance="ZaAs" />
    <Route Start="1310" End="1406" Allegiance="ZaAs" />
    <Route Start="1310" End="1611" Allegiance="ZaAs" />
    <Route Start="1311" End="1314" Allegiance="ZaAs" />
    <Route Start="1314" End="1318" Allegiance="ZaAs" />
    <Route Start="1314" End="1611" Allegiance="ZaAs" />
    <Route Start="1318" End="1418" Allegiance="ZaAs" />
    <Route Start="1406" End="1807" Allegiance="ZaAs" />
    <Route Start="1418" End="1721" Allegiance="ZaAs" />
    <Route Start="1502" End="1701" Allegiance="ZaAs" />
    <Route Start="1530" End="1629" Allegiance="ZaAs" />
    <Route Start="1611" End="1912" Allegiance="ZaAs" />
    <Route Start="1626" End="1629" Allegiance="ZaAs" />
    <Route Start="1626" End="1925" Allegiance="ZaAs" />
    <Route Start="1701" End="1840" EndOffsetY="-1" Allegiance="ZaAs" />
    <Route Start="1721" End="1922" Allegiance="ZaAs" />
    <Route Start="1840" End="1901" StartOffsetY="-1" Allegiance="ZaAs" />
    <Route Start="1840" End="2003" StartOffsetY="-1" Allegiance="ZaAs" />
    <Route Start="1807" End="2006" Allegiance="ZaAs" />
    <Route Start="1901" End="2339" EndOffsetY="-1" Allegiance="ZaAs" />
    <Route Start="1908" End="2006" Allegiance="ZaAs" />
    <Route Start="1908" End="2009" Allegiance="ZaAs" />
    <Route Start="1912" End="2013" Allegiance="ZaAs" />
    <Route Start="1912" End="2110" Allegiance="ZaAs" />
    <Route Start="1912" End="2311" Allegiance="ZaAs" />
    <Route Start="1916" End="1918" Allegiance="ZaAs" />
    <Route Start="1916" End="2013" Allegiance="ZaAs" />
    <Route Start="1918" End="1920" Allegiance="ZaAs" />
    <Route Start="1920" End="1921" Allegiance="ZaAs" />
    <Route Start="1921" End="1922" Allegiance="ZaAs" />
    <Route Start="1922" End="1923" Allegiance="ZaAs" />
    <Route Start="1922" End="2021" Allegiance="ZaAs" />
    <Route Start="1923" End="1925" Allegiance="ZaAs" />
    <Route Start="2003" End="2006" Allegiance="ZaAs" />
    <Route Start="2006" End="2404" Allegiance="ZaAs" />
    <Route Start="2009" End="2110" Allegiance="ZaAs" />
    <Route Start="2021" End="2422" Allegiance="ZaAs" />
    <Route Start="2339" End="2501" StartOffsetY="-1" Allegiance="ZaAs" />
    <Route Start="2311" End="2410" Allegiance="ZaAs" />
    <Route Start="2404" End="2604" Allegiance="ZaAs" />
    <Route Start="2410" End="2611" Allegiance="ZaAs" />
    <Route Start="2422" End="2723" Allegiance="ZaAs" />
    <Route Start="2501" End="2704" Allegiance="ZaAs" />
    <Route Start="2604" End="2704" Allegiance="ZaAs" />
    <Route Start="2611" End="2811" Allegiance="ZaAs" />
    <Route Start="2704" End="2708" Allegiance="ZaAs" />
    <Route Start="2704" End="2904" Allegiance="ZaAs" />
    <Route Start="2708" End="2811" Allegiance="ZaAs" />
    <Route Start="2723" End="2920" Allegiance="ZaAs" />
    <Route Start="2811" End="2815" Allegiance="ZaAs" />
    <Route Start="2811" End="2912" Allegiance="ZaAs" />
    <Route Start="2815" End="2816" Allegiance="ZaAs" />
    <Route Start="2816" End="2915" Allegiance="ZaAs" />
    <Route Start="2816" End="2918" Allegiance="ZaAs" />
    <Route Start="2912" End="3012" Allegiance="ZaAs" />
    <Route Start="2915" End="3212" Allegiance="ZaAs" />
    <Route Start="2918" End="2920" Allegiance="ZaAs" />
    <Route Start="3012" End="3212" Allegiance="ZaAs" />
    <Route Start="3115" End="0213" StartOffsetX="-1" Type="Trade" />
    <Route Start="0213" End="0414" Type="Trade" />
    <Route Start="0414" End="0713" Type="Trade" />
    <Route Start="0713" End="0811" Type="Trade" />
    <Route Start="1440" End="1502" StartOffsetY="-1" Type="Trade" />
    <Route Start="1502" End="1603" Type="Trade" />
    <Route Start="1603" End="1704" Type="Trade" />
    <Route Start="1704" End="1804" Type="Trade" />
    <Route Start="1804" End="2003" Type="Trade" />
  </Routes>
  <Stylesheet>
    route.Trade { color: #D9B36C; style: dashed; }
    border.ZaAs { color: #FF9A2E; }
    route.ZaAs { color: #E8822A; }
  </Stylesheet>
</Sector>
